import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

/** The innermost package of a path: its folder, then its name. */
const PACKAGE = /^([^\0]*node_modules\/((?:@[^/]+\/)?[^/]+))\//

/**
 * Puts the licence of each bundled package in the build's `licences/`, as those licences ask.
 * Vite's own `build.license` misses fonts and workers.
 * @returns {import('vite').Plugin}
 */
export function licences() {
  return {
    name: 'licences',
    generateBundle(_, bundle) {
      const { root } = this.environment.config
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk'
          ? file.moduleIds
          : file.originalFileNames.map((path) => resolve(root, path)),
      )
      const found = sources.map((path) => PACKAGE.exec(path.replaceAll('\\', '/'))).filter(Boolean)
      const folders = new Map(found.map(([, folder, name]) => [name, folder]))
      for (const [name, folder] of folders) {
        const fileName = `licences/${name.replace('@', '').replace('/', '-')}.txt`
        if (!bundle[fileName]) this.emitFile({ type: 'asset', fileName, source: noticeOf(folder) })
      }
    },
  }
}

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8')
  const { name, version, license, author, authors, homepage } = JSON.parse(read('package.json'))
  const named = (pattern) =>
    readdirSync(folder)
      .filter((file) => pattern.test(file))
      .map(read)
  let texts = named(/licen[cs]e|copying|notice/i)
  // A few packages give theirs only at the end of the README.
  if (texts.length === 0)
    texts = named(/^readme/i).flatMap((text) => /^#+ *licen[cs]e[^]*/im.exec(text) ?? [])
  const heading = [`${name} ${version}`, license, author?.name ?? author ?? authors, homepage]
  return [heading.filter(Boolean).join('\n'), ...texts].join('\n\n')
}
