import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { withLock } from '../../scripts/lib/lock.js'
import { ensurePrograms, locate } from '../../scripts/lib/programs.js'
import { ROOT } from '../../scripts/lib/run.js'
import { fingerprint } from '../../scripts/lib/stamps.js'
import { without } from '../support/needs'

let folder
beforeEach(() => {
  // Fingerprints are of paths in the checkout, and the temporary folder may be on another drive.
  folder = mkdtempSync(join(ROOT, '.cache/set-up-'))
  vi.spyOn(console, 'error').mockImplementation(() => undefined)
})
afterEach(() => {
  rmSync(folder, { recursive: true })
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

describe('the set-up lock', () => {
  it('lets one in at a time, even after an owner has died', async () => {
    const lock = join(folder, 'lock')
    writeFileSync(lock, String(spawnSync(process.execPath, ['--version']).pid))
    const steps = []
    const work = async () => {
      steps.push('in')
      await sleep(10)
      steps.push('out')
    }
    await Promise.all([withLock(lock, work), withLock(lock, work)])
    expect(steps).toEqual(['in', 'out', 'in', 'out'])
  })
})

describe('a fingerprint', () => {
  it('follows contents and names, not dates', () => {
    const take = () => fingerprint([relative(ROOT, folder)])
    const file = join(folder, 'deep/a.ts')
    mkdirSync(join(folder, 'deep'))
    writeFileSync(file, '1')
    const first = take()
    utimesSync(file, 0, 0)
    expect(take()).toBe(first)
    writeFileSync(file, '2')
    const second = take()
    renameSync(file, join(folder, 'deep/b.ts'))
    expect(new Set([first, second, take()]).size).toBe(3)
  })
})

describe('a missing program', () => {
  const widget = { name: 'Widget', commands: ['widget'], packages: { apt: 'widget-bin' } }

  beforeEach(({ skip }) => {
    skip(...without('linux'))
    const apt = `#!/bin/sh\ncase "$*" in install*widget-bin) /bin/cp "$0" "${folder}/widget";; esac`
    writeFileSync(join(folder, 'apt-get'), apt, { mode: 0o755 })
    vi.stubEnv('PATH', folder)
  })

  it('is installed by root', async () => {
    vi.spyOn(process, 'getuid').mockReturnValue(0)
    await ensurePrograms([widget])
    expect(locate(widget)).toBe(join(folder, 'widget'))
  })

  it('gives anyone else the command', async () => {
    vi.spyOn(process, 'getuid').mockReturnValue(1000)
    await expect(ensurePrograms([widget])).rejects.toThrow('sudo apt-get install -y widget-bin')
    expect(locate(widget)).toBeUndefined()
  })
})
