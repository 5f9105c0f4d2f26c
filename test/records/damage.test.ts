import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { isDeepStrictEqual } from 'node:util'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Dice, seedDice } from '../../src-main/common/dice'
import { problem } from '../../src-main/protocol/refusals'
import { LossNotice } from '../../src-main/records/backups/loss-notice'
import { Database } from '../../src-main/records/database/database'
import { OwedErasures } from '../../src-main/records/erasing/owed-erasures'
import { loadSetting } from '../../src-main/remote/mqtt/mqtt-feature'
import { download, playTurn } from '../support/console-records'
import { dataFolder } from '../support/data-folder'
import { without } from '../support/needs'
import { RUNS_SLOW_TESTS, sweep } from '../support/slow'

const SEED = Number(process.env.ARCADE_DAMAGE_SEED ?? 1)
const FILES = [
  'arcade.db',
  'arcade.db-wal',
  'arcade.db-shm',
  'arcade.db-receipt',
  'console.lock',
  'replacing.lock',
  'older backup',
  'newest backup',
]
/** Each gives the new bytes, or null for no file. `at` is from 0 to 1. */
const DAMAGES = {
  flip(bytes: Buffer, at: number) {
    // Most of a small database is unused zeroes, where a flip would prove little.
    const used = [...bytes.keys()].filter((offset) => bytes[offset] !== 0)
    const bit = Math.floor(at * used.length * 8)
    if (used.length > 0) bytes[used[bit >> 3]] ^= 1 << (bit & 7)
    return bytes
  },
  cut: (bytes: Buffer, at: number) => bytes.subarray(0, Math.floor(at * bytes.length)),
  delete: () => null,
}

const dice = new Dice(seedDice(SEED))
const cases = FILES.flatMap((file) =>
  ['flip', 'cut', 'delete', ...(/^arcade\.db(-wal)?$/.test(file) ? Array(6).fill('flip') : [])].map(
    (damage) => ({ file, damage, at: (dice.seed() >>> 0) / 2 ** 32 }),
  ),
)
const firstFlipOf = (file: string) => cases.filter((each) => each.file === file).slice(0, 1)
const sample = ['arcade.db-wal', 'newest backup'].flatMap(firstFlipOf)
const eachDamage = Object.keys(DAMAGES).map((damage) => ({
  damage,
  at: (dice.seed() >>> 0) / 2 ** 32,
}))

function spoil(path: string, damage: string, at: number) {
  const bytes = DAMAGES[damage](readFileSync(path), at)
  if (bytes) writeFileSync(path, bytes)
  else rmSync(path)
}

/** One line for each pupil, each turn and the PIN. */
async function recordsOn(host) {
  const { data: pupils } = await host.command({ type: 'class-pupils', classId: 1 })
  const turns = await download(host, { type: 'records-export', table: 'turns', format: 'json' })
  const { code } = await host.command({ type: 'pin-unlock', pin: '0000' })
  return [...pupils, ...JSON.parse(turns.toString()), { code }].map((row) => JSON.stringify(row))
}

/** A console was killed in its second run. Its log holds some changes that are in a backup, and some that are not. */
const killed = dataFolder({ onTestFinished: afterAll })
let backedUp: string[], whole: string[]
beforeAll(async () => {
  const first = await killed.serve()
  await first.command({ type: 'class-add', name: '4B' })
  await first.command({ type: 'pupil-add', classId: 1, name: 'Asha Rao' })
  await first.command({ type: 'pin-set', pin: '2468' })
  await playTurn(first, 'Ben')
  await first.stop()

  const host = await killed.serve()
  const list = join(killed.dir, 'list.txt')
  writeFileSync(list, 'Cy Young\nDi Lane\n')
  await playTurn(host, 'Ed')
  await killed.run('roster', 'import', list, '--class=4B')
  rmSync(list)
  backedUp = await recordsOn(host)
  await host.command({ type: 'pupil-add', classId: 1, name: 'Flo Park' })
  await playTurn(host, 'Gus')
  whole = await recordsOn(host)
  await host.stop('SIGKILL')
})

function pathOf(dir: string, file: string) {
  if (!file.endsWith('backup')) return join(dir, file)
  return automaticIn(dir)
    .sort()
    .at(file === 'older backup' ? 0 : -1)
}

function copyOfKilled(context) {
  const folder = dataFolder(context)
  cpSync(killed.dir, folder.dir, { recursive: true })
  return folder
}

/** The pupils, turns and PIN in a closed copy. None where it cannot be read. */
function rowsIn(path: string): string[] {
  const db = new Database(':memory:')
  try {
    db.run('ATTACH ? AS copy', `${pathToFileURL(path).href}?immutable=1`)
    const sql = `SELECT name FROM pupils UNION ALL SELECT uid FROM turns
      UNION ALL SELECT value FROM settings WHERE key = 'pin'`
    const rows = db.all<{ name: string }>(sql).map(({ name }) => name)
    db.exec('DETACH copy')
    return rows
  } catch {
    return []
  } finally {
    db.close()
  }
}

const automaticIn = (dir: string) =>
  readdirSync(join(dir, 'backups'))
    .filter((name) => name.startsWith('auto'))
    .map((name) => join(dir, 'backups', name))

/** The fewest of these rows that any automatic backup lacks. */
const fewestLacking = (dir: string, rows: string[]) =>
  Math.min(
    ...automaticIn(dir)
      .map(rowsIn)
      .map((kept) => rows.filter((row) => !kept.includes(row)).length),
  )

/** Enough to push out every earlier backup of the day. An import ends with one. */
async function backUpThrice(folder, context) {
  const list = join(dataFolder(context).dir, 'list.txt')
  for (const name of ['Hal Moss', 'Ida Nash', 'Jo Oakes']) {
    writeFileSync(list, `${name}\n`)
    expect((await folder.run('roster', 'import', list, '--class=5C')).status).toBe(0)
  }
}

async function expectLossTold(folder, host, found: string[], mayAlterValue: boolean) {
  const told = (await host.view()).records.problem
  if (!told && mayAlterValue) {
    expect(found).toHaveLength(whole.length)
    expect(found.filter((row) => !whole.includes(row))).toHaveLength(1)
    return
  }
  expect(told?.message).toMatch(/(was|were) damaged/)
  expect((await folder.run('doctor')).stdout).toMatch(/PROBLEM Records: .*damaged/)
  // A mended value may be a blank, but no pupil or turn goes with it.
  if (told.values.of === 'values') expect(found).toHaveLength(whole.length)
  else expect(found).toEqual(expect.arrayContaining(backedUp))
}

test('the cases cover every file that the killed console left', () => {
  const covered = FILES.map((file) => relative(killed.dir, pathOf(killed.dir, file)))
  const found = readdirSync(killed.dir).filter((name) => !['backups', 'logs'].includes(name))
  expect(covered).toEqual(expect.arrayContaining(found))
})

test.for(sweep({ sample, whole: cases }))(
  `seed ${SEED}: after a $damage of $file at $at, the records are whole or the loss is told, and the best copy lasts`,
  async ({ file, damage, at }, context) => {
    const folder = copyOfKilled(context)
    const best = rowsIn(pathOf(folder.dir, 'newest backup'))
    expect(best).toContain('Di Lane')
    spoil(pathOf(folder.dir, file), damage, at)
    // A known limit: SQLite keeps no checksum of a page, so one value can turn into another unseen.
    const mayAlterValue = file === 'arcade.db' && damage === 'flip'

    const host = await folder.serve()
    // A backup reads every page, as the automatic one does after the first change.
    await download(host, { type: 'records-backup' })
    const found = await recordsOn(host)
    // With the database untouched, nothing excuses a loss.
    if (!/^arcade\.db(-wal)?$/.test(file)) expect(found).toEqual(whole)
    if (!isDeepStrictEqual(found, whole)) await expectLossTold(folder, host, found, mayAlterValue)
    if (file !== 'newest backup') expect(fewestLacking(folder.dir, best)).toBe(0)

    if (!RUNS_SLOW_TESTS) return
    await backUpThrice(folder, context)
    expect(fewestLacking(folder.dir, best)).toBeLessThanOrEqual(Number(mayAlterValue))
  },
)

test.for(eachDamage)(
  `seed ${SEED}: after a $damage of recovered.json at $at, the loss is told while the file is there`,
  async ({ damage, at }, context) => {
    const { dir } = dataFolder(context)
    const notice = new LossNotice(dir)
    await notice.write(problem('recovered', { of: 'values', table: 'lessons' }))
    spoil(join(dir, 'recovered.json'), damage, at)
    if (damage === 'delete') expect(await notice.read()).toBeNull()
    else expect((await notice.read())?.message).toMatch(/(was|were) damaged/)
  },
)

test.for(eachDamage)(
  `seed ${SEED}: after a $damage of an erasure's note at $at, it is finished while the note is there`,
  async ({ damage, at }, context) => {
    context.skip(...without('slow tests'))
    const folder = copyOfKilled(context)
    await new OwedErasures(folder.dir).add([{ kind: 'pupil', id: 1, names: ['Asha Rao'] }])
    spoil(join(folder.dir, 'erasing', 'pupil-1'), damage, at)
    const isKept = (row: string) => damage === 'delete' || !row.includes('Asha Rao')
    const host = await folder.serve()
    expect(await recordsOn(host)).toEqual(whole.filter(isKept))
    await host.stop()
    expect(automaticIn(folder.dir).flatMap(rowsIn).includes('Asha Rao')).toBe(damage === 'delete')
  },
)

// No console is started, since it would try to reach whatever address a flip has made.
test.for(eachDamage)(
  `seed ${SEED}: after a $damage of mqtt.json at $at, the bridge is off or one value differs`,
  async ({ damage, at }, context) => {
    const { dir } = dataFolder(context)
    cpSync(join(import.meta.dirname, 'release-1/data/mqtt.json'), join(dir, 'mqtt.json'))
    const saved = Object.entries((await loadSetting(dir)) ?? {})
    expect(saved).not.toEqual([])
    spoil(join(dir, 'mqtt.json'), damage, at)
    const found = await loadSetting(dir)
    if (damage !== 'flip') expect(found).toBeNull()
    else if (found) expect(saved.filter(([key, value]) => found[key] !== value)).toHaveLength(1)
  },
)
