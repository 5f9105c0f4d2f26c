/** The browser reads the file after the click, and does not say when it has. */
const URL_KEPT_MS = 60_000

/** Hands a file to the browser's own way of saving. */
export function saveFile(name: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), URL_KEPT_MS)
}
