import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { version } from '../../package.json'
import { busyPort } from '../support/busy-port'
import { without } from '../support/needs'
import { launch, serve, served } from '../support/serve'

async function run(args, options) {
  const { exited, output } = launch(args, options)
  return { status: await exited, ...output }
}

describe('the command line', () => {
  it.each([
    ['--frobnicate', "unknown option '--frobnicate'"],
    ['juggle', 'too many arguments'],
    ['--port=70000', '0 to 65535'],
    ['--seed=lucky', 'whole number'],
    ['--board=', 'Give it a value'],
    ['--wiring=spaghetti', 'starter'],
  ])('exits 2 for %s', async (argument, message) => {
    expect(await run(['--serve', '--board=none', argument])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
  })

  it('prints its version and its help as results', async () => {
    expect(await run(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' })
    expect(await run(['--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('--serve'),
    })
  })

  it('exits 1 when the port that was asked for is busy', async () => {
    const port = await busyPort()
    expect(await run(['--serve', '--board=none', `--port=${port}`])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(`^Port ${port} is in use.*--port=0.\n$`),
    })
  })

  it('takes a free port when the default one is busy', async () => {
    const start = async () => {
      const host = await served(launch(['--serve', '--board=none']))
      onTestFinished(() => host.stop())
      return host
    }
    const [first, second] = [await start(), await start()]
    expect(second.origin).not.toBe(first.origin)
    expect(await second.view()).toMatchObject({ apiVersion: 1 })
  })

  it('deals the same for the same seed', async () => {
    const deal = async () => {
      const host = await serve(['--seed=7'])
      onTestFinished(() => host.stop())
      const layouts = []
      for (let match = 0; match < 4; match++) {
        const { view } = await host.command({ type: 'start', game: 'rat-maze' })
        layouts.push(view.game.detail.paneer)
      }
      return layouts
    }
    expect(await deal()).toEqual(await deal())
  })
})

describe('signals', () => {
  it.for(['SIGINT', 'SIGTERM'])(
    'prints only its address, and ends on %s',
    async (signal, { skip }) => {
      skip(...without('signals'))
      const host = await serve()
      await host.command({ type: 'start', game: 'whack-a-mole' })
      await host.command({ type: 'next' })
      expect(await host.stop(signal)).toBe(0)
      expect(host.output.stdout).toMatch(/^.*http:\/\/127\.0\.0\.1:\d+\/#token=\w+\n$/)
    },
  )
})

describe.runIf(process.platform === 'linux')('without --serve (DISPLAY is for Linux)', () => {
  function program(script) {
    const folder = mkdtempSync(join(tmpdir(), 'arcade-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    writeFileSync(join(folder, 'program'), `#!/bin/sh\n${script}\n`, { mode: 0o755 })
    return join(folder, 'program')
  }

  const standInElectron = (script) => ({ ELECTRON_EXEC_PATH: program(script), DISPLAY: ':99' })

  it('says in one line that there is no display, serves, and tries the browser', async () => {
    const BROWSER = program('echo "$1" > "$0.opened"')
    const env = { DISPLAY: '', WAYLAND_DISPLAY: '', XDG_CURRENT_DESKTOP: 'X-Generic', BROWSER }
    const host = await served(launch(['--port=0', '--board=none'], { env }))
    onTestFinished(() => host.stop())
    await expect.poll(() => readFileSync(`${BROWSER}.opened`, 'utf8')).toBe(`${host.url}\n`)
    expect(await host.stop()).toBe(0)
    expect(host.output.stderr).toMatch(/^There is no display.*\n$/)
  })

  it('hands the settings to Electron in the = form, and not as a Node', async () => {
    const env = { ...standInElectron('echo "[$ELECTRON_RUN_AS_NODE] $*"'), ELECTRON_RUN_AS_NODE: 1 }
    expect(await run(['--board', 'none', '--seed', '3'], { env })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^\[\] .+ --board=none --data-dir=.+ --seed=3\n$/),
    })
  })

  it('fails when an Electron that is present fails', async () => {
    expect(await run([], { env: standInElectron('exit 9') })).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/exit status 9.*--serve/),
    })
  })
})
