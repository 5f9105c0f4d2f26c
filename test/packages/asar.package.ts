import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { extractAll } from '@electron/asar'
import { beforeAll, describe, expect, test } from 'vitest'
import config from '../../electron-builder.config.js'
import { ROOT } from '../support/serve'
import { exec, scratchFolder, testInstalled } from './installed'

const scratch = scratchFolder()
const app = join(scratch, 'app')
const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort()

/** The real configuration around an empty file in place of Electron, which has no fuses to flip. */
async function pack(arch) {
  const electronDist = join(scratch, 'electron')
  mkdirSync(electronDist, { recursive: true })
  writeFileSync(join(electronDist, 'electron'), '')
  const output = join(scratch, arch)
  const directories = { ...config.directories, output }
  const changes = JSON.stringify({ electronDist, electronFuses: null, directories })
  const file = join(scratch, 'stub.config.mjs')
  const real = JSON.stringify(join(ROOT, 'electron-builder.config.js'))
  writeFileSync(file, `import real from ${real}\nexport default { ...real, ...${changes} }`)
  const args = [`--config=${file}`, '--linux=dir', `--${arch}`, '--publish=never']
  await exec(join(ROOT, 'node_modules/.bin/electron-builder'), args, { cwd: ROOT })
  const folder = readdirSync(output).find((name) => name.endsWith('-unpacked'))
  return join(output, folder)
}

describe("the installers' app.asar", () => {
  let packed
  beforeAll(async () => {
    packed = await pack(process.arch)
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

  testInstalled([process.execPath, join(app, 'out/main/cli.js')], { cwd: scratch })

  test('is refused for a processor whose libsql is not installed', async () => {
    const other = process.arch === 'x64' ? 'arm64' : 'x64'
    const refusal = await pack(other).catch((error) => error)
    expect(refusal.stdout).toContain(`The package lacks @libsql/linux-${other}-gnu`)
  })
})
