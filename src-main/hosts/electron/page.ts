import { ipcMain, protocol, session, type IpcMainInvokeEvent, type WebContents } from 'electron'
import type { Dispatcher } from '../../arcade/dispatch/dispatcher'
import { SCREEN } from '../../arcade/dispatch/rights'
import { failure } from '../../protocol/refusals'
import { readPageFile } from '../../remote/http/page-files'
import { CHANNELS } from './channels'
import { isSameSite, PAGE_SCHEME, PAGE_URL } from './page-address'

/** file:// could read any file, and takes no Content-Security-Policy header. */
export function servePage(pageDir: string): void {
  protocol.handle(PAGE_SCHEME, async ({ url }) => {
    const file = isSameSite(url, PAGE_URL) && (await readPageFile(pageDir, new URL(url).pathname))
    return file
      ? new Response(file.body, { headers: file.headers })
      : new Response(null, { status: 404 })
  })
}

/** Electron grants every permission unless told otherwise. */
export function denyPermissions(): void {
  session.defaultSession.setPermissionRequestHandler((_page, _permission, grant) => grant(false))
  session.defaultSession.setPermissionCheckHandler(() => false)
}

/** Lets our own page, and nothing else, through the dispatcher. Returns the undo. */
export function connectPage(
  dispatcher: Dispatcher,
  contents: WebContents,
  pageUrl: string,
): () => void {
  // Asked before any await: the frame is null once it has navigated.
  const isOurs = ({ senderFrame }: IpcMainInvokeEvent): boolean =>
    senderFrame === contents.mainFrame && isSameSite(senderFrame.url, pageUrl)

  ipcMain.handle(CHANNELS.view, (event) => (isOurs(event) ? dispatcher.view(SCREEN) : null))
  ipcMain.handle(CHANNELS.command, (event, command: unknown) =>
    isOurs(event)
      ? dispatcher.dispatch(SCREEN, command)
      : failure('forbidden', "Only the console's own page may send commands."),
  )
  const unwatch = dispatcher.watch(SCREEN, (view) => {
    if (!contents.isDestroyed()) contents.send(CHANNELS.changed, view)
  })

  return () => {
    unwatch()
    ipcMain.removeHandler(CHANNELS.view)
    ipcMain.removeHandler(CHANNELS.command)
  }
}
