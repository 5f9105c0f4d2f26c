import { app, dialog } from 'electron'
import { english } from '../../protocol/words'
import { runCommandLine } from '../cli/command-line'
import { askInTerminal } from '../cli/flash'

/** The command line inside the installed executable. Resolves with the exit status. */
export function runInExecutable(args: string[], appDir: string): Promise<number> {
  // Electron turns SIGTERM into a quit, which would not wait for the cabinet's outputs to go off.
  app.on('before-quit', (event) => {
    if (process.emit('SIGTERM', 'SIGTERM')) event.preventDefault()
  })
  return runCommandLine(args, appDir, process.platform === 'win32' ? askInDialog : askInTerminal)
}

/** On Windows the executable has no standard input. */
async function askInDialog(warning: string): Promise<boolean> {
  await app.whenReady()
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    message: warning,
    buttons: [english('desktop.goOn'), english('desktop.cancel')],
    defaultId: 1,
    cancelId: 1,
  })
  return response === 0
}
