import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron'
import type { Dispatcher } from '../../arcade/dispatch/dispatcher'
import { VISITOR } from '../../arcade/dispatch/rights'
import { failure } from '../../protocol/refusals'
import { CHANNELS } from './channels'
import { isSameSite } from './page-address'

/** Lets our own page, and nothing else, through the dispatcher. Returns the undo. */
export function connectPage(
  dispatcher: Dispatcher,
  contents: WebContents,
  pageUrl: string,
): () => void {
  // Asked before any await: the frame is null once it has navigated.
  const isOurs = ({ senderFrame }: IpcMainInvokeEvent): boolean =>
    senderFrame === contents.mainFrame && isSameSite(senderFrame.url, pageUrl)

  ipcMain.handle(CHANNELS.view, (event) => (isOurs(event) ? dispatcher.view(VISITOR) : null))
  ipcMain.handle(CHANNELS.command, (event, command: unknown) =>
    isOurs(event)
      ? dispatcher.dispatch(VISITOR, command)
      : failure('forbidden', "Only the console's own page may send commands."),
  )
  const unwatch = dispatcher.watch(VISITOR, (view) => {
    if (!contents.isDestroyed()) contents.send(CHANNELS.changed, view)
  })

  return () => {
    unwatch()
    ipcMain.removeHandler(CHANNELS.view)
    ipcMain.removeHandler(CHANNELS.command)
  }
}
