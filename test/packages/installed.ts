import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, expect, test } from 'vitest'
import { ROOT, served } from '../support/serve'

export const exec = promisify(execFile)

/** Outside the checkout, where Node cannot fall back on its node_modules. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-package-'))
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** What must hold however the product was installed. `command` starts its command line. */
export function testInstalled(command: string[], { cwd, env = process.env }) {
  const [program, ...first] = command
  const dataDir = join(cwd, 'data')
  const withData = (args) => [...first, `--data-dir=${dataDir}`, ...args]
  const arcade = async (...args) => (await exec(program, withData(args), { cwd, env })).stdout

  async function serving(flags, use) {
    const child = spawn(program, withData(['--serve', '--port=0', ...flags]), { cwd, env })
    const output = { stdout: '', stderr: '' }
    child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text))
    child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text))
    const exited = once(child, 'close').then(([status]) => status)
    const running = await served({ child, dataDir, output, exited })
    try {
      await use(running)
    } finally {
      await running.stop()
    }
  }

  test('tells its version', async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
    expect(await arcade('--version')).toBe(`${version}\n`)
  })

  test("loads serialport's binary", async () => {
    const notAPort = join(cwd, 'not-a-port')
    writeFileSync(notAPort, '')
    // Only the native code gets far enough to be told by the system that this is no terminal.
    const refusal = await arcade('flash', `--board=${notAPort}`, '--yes').catch((error) => error)
    expect(refusal.stderr).toMatch(/Inappropriate ioctl/)
  })

  test('serves the page with its scripts and fonts', () =>
    serving(['--board=none'], async ({ origin }) => {
      const get = async (url) => {
        const response = await fetch(url)
        expect(response.status, String(url)).toBe(200)
        return response
      }
      const linked = (text, pattern, base) =>
        [...text.matchAll(pattern)].map(([, path]) => new URL(path, base))

      const page = await (await get(origin)).text()
      const assets = linked(page, /"([^"]+\.(?:js|css))"/g, origin)
      const fonts = []
      for (const asset of assets) {
        fonts.push(...linked(await (await get(asset)).text(), /url\(([^)]+\.woff2)\)/g, asset))
      }
      expect(assets.join()).toContain('.js')
      expect(fonts).not.toEqual([])
      for (const font of fonts) expect(await (await get(font)).text()).toMatch(/^wOF2/)
    }))

  test('keeps a turn in its records', async () => {
    await serving(['--board=none'], async ({ command: send }) => {
      await send({ type: 'start', game: 'rat-maze', players: ['Asha'] })
      await send({ type: 'next' })
      for (const key of '125690') await send({ type: 'key', key })
    })
    expect(await arcade('results', 'export')).toContain('rat-maze')
  })

  test('reads a class list, with code that its worker loads late', async () => {
    const list = join(cwd, 'class.csv')
    writeFileSync(list, 'Name\nAsha Rao\nBen Okafor\n')
    expect(await arcade('roster', 'import', list, '--class=4B', '--json')).toContain('Ben')
  })

  test('plays the demo through johnny-five and the emulated firmware', async () => {
    const demo = await arcade('demo')
    for (const game of ['Whack-a-Mole', 'Rat in a Maze', 'MindSolve']) expect(demo).toContain(game)
  })
}
