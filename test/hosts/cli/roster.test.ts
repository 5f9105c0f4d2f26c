import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { launch } from '../../support/serve'

test('a doubt stops `roster import`, until the flags that it names are given', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'roster-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = join(folder, 'list.csv')
  writeFileSync(file, 'Name,Role,,Name,Role\nIda Holm,Pupil,,Eva Kern,Pupil\n,,,Omar Said,Prefect')
  async function run(...flags) {
    const { exited, output } = launch(['roster', 'import', file, '--dry-run', '--json', ...flags])
    return { status: await exited, ...output }
  }

  const [asked, wrong, settled] = await Promise.all([
    run(),
    run('--keep=9'),
    run('--keep=3.1', '--skip=2'),
  ])
  expect(asked).toMatchObject({ status: 1, stderr: expect.stringContaining('for each of 3.1') })
  expect(wrong).toMatchObject({ status: 1, stderr: expect.stringContaining('Row 9 holds no name') })
  expect(JSON.parse(settled.stdout).pupils).toEqual([{ name: 'Eva Kern' }, { name: 'Omar Said' }])
})
