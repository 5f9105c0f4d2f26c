// Draws docs/images/wiring-*.svg and fills the parts tables of docs/wiring.md.
// With --check, only says whether they are stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { runnerImport } from 'vite'
import { main, ROOT, say, Stop } from './lib/run.js'

const PAGE = 'docs/wiring.md'
/** The page says which wirings it shows: each a built-in's name or a file's path. */
const PARTS_TABLE = /(<!-- parts: (\S+) -->)[^]*?(<!-- end -->)/g

async function importSource(path) {
  const file = join(ROOT, 'src-main/cabinet/wiring', path)
  return (await runnerImport(file, { configFile: false, root: ROOT })).module
}

/** By path, what each generated file should hold. */
async function generate() {
  const { loadWiring } = await importSource('wiring-file.ts')
  const { wiringPicture } = await importSource('picture/wiring-picture.ts')
  const { partsList } = await importSource('picture/parts-list.ts')
  const files = new Map()
  const filepath = join(ROOT, PAGE)
  const page = readFileSync(filepath, 'utf8').replace(PARTS_TABLE, (_, opening, name, closing) => {
    const wiring = loadWiring(name.endsWith('.json') ? join(ROOT, name) : name)
    files.set(`docs/images/wiring-${basename(name, '.json')}.svg`, `${wiringPicture(wiring)}\n`)
    const rows = partsList(wiring).map(({ count, part, note }) => `|${count}|${part}|${note}|`)
    return [opening, '', '|Count|Part|Note|', '|-:|-|-|', ...rows, '', closing].join('\n')
  })
  return files.set(PAGE, await format(page, { ...(await resolveConfig(filepath)), filepath }))
}

function holds(path, content) {
  const file = join(ROOT, path)
  return existsSync(file) && readFileSync(file, 'utf8').replaceAll('\r\n', '\n') === content
}

await main(async () => {
  const stale = [...(await generate())].filter(([path, content]) => !holds(path, content))
  if (process.argv.includes('--check') && stale.length > 0) {
    throw new Stop(`Stale: ${stale.map(([path]) => path).join(', ')}. Run "npm run pictures".`)
  }
  for (const [path, content] of stale) {
    writeFileSync(join(ROOT, path), content)
    say(`Wrote ${path}`)
  }
})
