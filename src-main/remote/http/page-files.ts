import { readFile } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { lookup } from 'mrmime'

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  // Vite inlines small fonts and pictures.
  "font-src 'self' data:",
  "img-src 'self' data:",
  // Vue inserts long runs of static markup as text, style attributes included.
  "style-src-attr 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

export interface PageFile {
  body: Buffer<ArrayBuffer>
  headers: Record<string, string>
}

/** A file of the built page, for HTTP and for Electron's app:// alike. Never one outside it. */
export async function readPageFile(
  pageDir: string,
  urlPath: string,
): Promise<PageFile | undefined> {
  try {
    const file = join(pageDir, urlPath === '/' ? 'index.html' : decodeURIComponent(urlPath))
    if (!file.startsWith(join(pageDir, sep))) return undefined
    return {
      body: await readFile(file),
      headers: {
        'Content-Type': lookup(file) ?? 'application/octet-stream',
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
        'Referrer-Policy': 'no-referrer',
        'Cache-Control': 'no-cache',
      },
    }
  } catch {
    // Bad escapes, folders and missing files all come to the same: there is no such file.
    return undefined
  }
}
