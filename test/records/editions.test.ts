import { cpSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Backups } from '../../src-main/records/backups/backups'
import { Recovery } from '../../src-main/records/backups/recovery'
import { alter, dataFolder } from '../support/data-folder'

const RELEASED = join(import.meta.dirname, 'release-1', 'backup.db')
const ADD_CLASS = "INSERT INTO classes (name, created_at) VALUES ('5C', 0)"
const nameIn = (year: number) => `auto-${year}-01-02T03-04-05.678Z.db`

/** A data folder of the first release, whose backups, given by year, each differ from its database by some SQL. */
function released(changes: Record<number, string>) {
  const { dir, database } = dataFolder()
  cpSync(RELEASED, database)
  mkdirSync(join(dir, 'backups'))
  for (const [year, sql] of Object.entries(changes)) {
    const path = join(dir, 'backups', nameIn(Number(year)))
    cpSync(RELEASED, path)
    alter(path, sql)
  }
  const backups = new Backups({ dataDir: dir, workerPath: 'unused' })
  return { backups, recovery: new Recovery(dir, backups) }
}

test('a backup from a clock that ran ahead does not pass for the newest', async () => {
  const { backups, recovery } = released({ 2025: ADD_CLASS, 2137: '' })
  expect((await backups.list()).map(({ name }) => name)).toEqual([nameIn(2025), nameIn(2137)])
  await expect(recovery.checkDatabase()).rejects.toMatchObject({ fault: 'behind' })
})

test('a restore that the first release made is not taken for a loss', async () => {
  const { recovery } = released({ 2024: ADD_CLASS, 2025: '' })
  await expect(recovery.checkDatabase()).resolves.toBeUndefined()
})

test("a damaged count of ids does not put the first release's backup ahead", async () => {
  const { recovery } = released({ 2025: 'UPDATE altered.sqlite_sequence SET seq = seq + 64' })
  await expect(recovery.checkDatabase()).resolves.toBeUndefined()
})
