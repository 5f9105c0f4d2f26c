import { readdirSync, readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { extractAll } from '@electron/asar'
import { beforeAll, describe, expect, test } from 'vitest'
import { ROOT } from '../support/serve'
import { scratchFolder, testInstalled } from './installed'
import { pack } from './stub-electron'

const scratch = scratchFolder()
const app = join(scratch, 'app')
const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort()
const packFor = (arch) => pack(scratch, ['--linux=dir', `--${arch}`])

describe("the installers' app.asar", () => {
  let packed
  beforeAll(async () => {
    packed = await packFor(process.arch)
    extractAll(join(packed, 'resources/app.asar'), app)
  })

  test('holds the whole build and no sources, beside an executable of our name', () => {
    expect(readdirSync(packed)).toContain('breadboard-arcade')
    expect(readdirSync(app).sort()).toEqual(['LICENSE', 'node_modules', 'out', 'package.json'])
    for (const part of ['out/main', 'out/preload', 'out/renderer']) {
      expect(filesIn(join(app, part))).toEqual(filesIn(join(ROOT, part)))
    }
    const manifest = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'))
    expect(manifest).toMatchObject({ main: 'out/main/index.js', type: 'module' })
  })

  test.each([
    ['main/licences/mqtt.txt', 'Permission is hereby granted'],
    ['main/licences/johnny-five.txt', 'The Johnny-Five Contributors'],
    ['main/licences/avr8js.txt', 'Permission is hereby granted'],
    ['renderer/licences/dseg.txt', 'OPEN FONT LICENSE'],
  ])('holds %s', (file, words) => {
    expect(readFileSync(join(app, 'out', file), 'utf8')).toContain(words)
  })

  test.each(['uno', 'mega'])('holds the firmware image of the %s', (board) => {
    const image = readFileSync(join(ROOT, `firmware/images/${board}.hex`), 'utf8')
    const code = filesIn(join(app, 'out/main'))
      .filter((file) => file.endsWith('.js'))
      .map((file) => readFileSync(join(app, 'out/main', file), 'utf8'))
    expect(code.some((text) => text.includes(image.replaceAll('\n', '\\n')))).toBe(true)
  })

  test('has workers that are CommonJS, with all that they load', () => {
    const chunks = join(app, 'out/main/chunks')
    const files = filesIn(chunks)
    const workers = files.filter((file) => file.startsWith('worker-'))
    expect(workers.map(extname)).toEqual(['.cjs', '.cjs', '.cjs'])
    for (const file of files.filter((it) => extname(it) === '.cjs')) {
      const code = readFileSync(join(chunks, file), 'utf8')
      expect(code.match(/\b(import\(["'`].*|require\("\..*\.m?js")/g), file).toBeNull()
    }
  })

  testInstalled([process.execPath, join(app, 'out/main/cli.js')], { cwd: scratch })

  test('is refused for a processor whose libsql is not installed', async () => {
    const other = process.arch === 'x64' ? 'arm64' : 'x64'
    const refusal = await packFor(other).catch((error) => error)
    expect(refusal.stdout).toContain(`The package lacks @libsql/linux-${other}-gnu`)
  })
})
