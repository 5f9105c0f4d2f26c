import { describe, expect, it, onTestFinished } from 'vitest'
import { version } from '../../package.json'
import { cureForSqlite } from '../../src-main/records/database'
import { launch, served } from '../support/serve'

/** Node then refuses every native module, as Windows does one whose libraries are missing. */
const env = { NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --no-addons` }
const CURE = cureForSqlite(process)

async function run(...args) {
  const { exited, output } = launch(args, { env })
  return { status: await exited, ...output }
}

describe('where SQLite cannot be loaded', () => {
  it('plays a turn, under a warning that names the cure', async () => {
    const host = await served(launch(['--serve', '--port=0'], { env }))
    onTestFinished(() => host.stop())
    await host.command({ type: 'start', game: 'rat-maze', options: { paneer: [1, 5] } })
    await host.command({ type: 'next' })
    for (const key of '125690') await host.command({ type: 'key', key })

    await expect.poll(async () => (await host.view()).game.phase).toBe('turn-over')
    const { game, records } = await host.view()
    expect(game.players[0].score).toBe(2)
    expect(records).toEqual({
      problem: { code: 'not-saving', message: expect.stringContaining(CURE) },
      unsavedTurns: 1,
    })
    expect(host.output.stderr).toContain(CURE)
    expect(host.output.stderr).not.toMatch(/^\s+at /m)
  })

  it('still tells its version and its flags', async () => {
    expect(await run('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' })
    expect(await run('--help')).toMatchObject({ status: 0, stderr: '' })
  })

  it('has doctor name it, even before there are any records', async () => {
    const { status, stdout, stderr } = await run('doctor', '--board=none')
    expect({ status, stderr }).toEqual({ status: 1, stderr: '' })
    expect(stdout).toMatch(/^PROBLEM Records: SQLite.*cannot be loaded/m)
    expect(stdout).toContain(CURE)
  })

  it.each(['results export', 'pin reset'])('refuses %s with the cure', async (words) => {
    const { status, stdout, stderr } = await run(...words.split(' '))
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
    expect(stderr).toContain(CURE)
    expect(stderr).not.toMatch(/^\s+at /m)
  })
})

it.each([
  ['win32', 'x64', 'vc_redist.x64.exe'],
  ['win32', 'arm64', 'x64 build of Node'],
  ['linux', 'x64', 'delete node_modules'],
])('has a cure for SQLite on %s %s', (platform, arch, words) => {
  expect(cureForSqlite({ platform, arch })).toContain(words)
})
