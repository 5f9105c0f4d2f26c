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
  const { name, version, license = 'see below' } = JSON.parse(read('package.json'))
  const texts = readdirSync(folder).filter((file) => /licen[cs]e|copying|notice/i.test(file))
  return [`${name} ${version} (${license})`, ...texts.map(read)].join('\n\n')
}
