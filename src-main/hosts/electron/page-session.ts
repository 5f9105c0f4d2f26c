import { protocol, session } from 'electron'
import { readPageFile } from '../../remote/http/page-files'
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
