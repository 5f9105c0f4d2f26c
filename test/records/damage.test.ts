import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Dice, seedDice } from '../../src-main/common/dice'
import { download, playTurn } from '../support/console-records'
import { dataFolder } from '../support/data-folder'
import { sweep } from '../support/slow'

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
const sample = cases.filter(({ file }) => file === 'arcade.db-wal').slice(0, 1)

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
  const backups = readdirSync(join(dir, 'backups')).filter((name) => name.startsWith('auto'))
  if (!file.endsWith('backup')) return join(dir, file)
  return join(dir, 'backups', backups.sort().at(file === 'older backup' ? 0 : -1))
}

test('the cases cover every file of the records', () => {
  const covered = FILES.map((file) => relative(killed.dir, pathOf(killed.dir, file)))
  const found = readdirSync(killed.dir).filter((name) => !['backups', 'logs'].includes(name))
  expect(covered).toEqual(expect.arrayContaining(found))
})

test.for(sweep({ sample, whole: cases }))(
  `seed ${SEED}: after a $damage of $file at $at, the records are whole or the loss is told`,
  async ({ file, damage, at }, context) => {
    const folder = dataFolder(context)
    cpSync(killed.dir, folder.dir, { recursive: true })
    const path = pathOf(folder.dir, file)
    const best = readFileSync(pathOf(folder.dir, 'newest backup'))
    const bytes = DAMAGES[damage](readFileSync(path), at)
    if (bytes) writeFileSync(path, bytes)
    else rmSync(path)

    const host = await folder.serve()
    // A backup reads every page, as the automatic one does after the first change.
    await download(host, { type: 'records-backup' })
    const found = await recordsOn(host)
    if (isDeepStrictEqual(found, whole)) return

    const backups = readdirSync(join(folder.dir, 'backups')).filter((name) => /^auto/.test(name))
    const copies = backups.map((name) => readFileSync(join(folder.dir, 'backups', name)))
    expect(copies.some((copy) => copy.equals(best))).toBe(true)
    const { problem } = (await host.view()).records
    if (!problem && file === 'arcade.db' && damage === 'flip') {
      // A known limit: SQLite keeps no checksum of a page, so one value can turn into another unseen.
      expect(found).toHaveLength(whole.length)
      expect(found.filter((row) => !whole.includes(row))).toHaveLength(1)
      return
    }
    expect(problem?.message).toMatch(/(was|were) damaged/)
    expect((await folder.run('doctor')).stdout).toMatch(/PROBLEM Records: .*damaged/)
    // A mended value may be a blank, but no pupil or turn goes with it.
    if (problem.values.of === 'values') expect(found).toHaveLength(whole.length)
    else expect(found).toEqual(expect.arrayContaining(backedUp))
  },
)
