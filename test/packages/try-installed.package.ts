import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../support/serve'
import { exec, scratchFolder } from './installed'

const scratch = scratchFolder()

function tryInstalled(name: string, script?: string) {
  const executable = join(scratch, name)
  if (script) writeFileSync(executable, `#!/bin/sh\n${script}`, { mode: 0o755 })
  return exec(process.execPath, [join(ROOT, 'scripts/try-installed.js'), executable]).catch(
    (error) => error,
  )
}

const STAND_IN = `exec "${process.execPath}" "${join(import.meta.dirname, 'stand-in-app.js')}" "$@"`

describe("the workflow's trial of an installed app", () => {
  test('passes one that plays a turn and keeps it', async () => {
    const trial = await tryInstalled('good', STAND_IN)
    expect(trial).not.toBeInstanceOf(Error)
    expect(trial.stderr).toContain('The turn is in the records.')
  })

  test('fails one that keeps nothing', async () => {
    const trial = await tryInstalled(
      'forgetful',
      `case "$*" in *export) exit 0;; esac\n${STAND_IN}`,
    )
    expect(trial.code).toBe(1)
    expect(trial.stderr).toMatch(/A turn was played[^]*The turn is saved/)
  })

  test('fails one that ends at once, and shows its last words', async () => {
    const trial = await tryInstalled('aborting', 'echo SUID sandbox helper >&2; exit 5')
    expect(trial.code).toBe(1)
    expect(trial.stderr).toBe('SUID sandbox helper\nThere is no window: the app ended (5).\n')
  })

  test('fails one that is not there', async () => {
    const trial = await tryInstalled('absent')
    expect(trial).toMatchObject({ code: 1, stderr: expect.stringMatching(/no window.*ENOENT/) })
  })
})
