export const PAGE_SCHEME = 'app'
export const PAGE_URL = `${PAGE_SCHEME}://ui/`

/** Compared by parts, because Node gives every app:// address the origin "null". */
export function isSameSite(address: string, pageUrl: string): boolean {
  if (!URL.canParse(address)) return false
  const [given, page] = [new URL(address), new URL(pageUrl)]
  return given.protocol === page.protocol && given.host === page.host
}
