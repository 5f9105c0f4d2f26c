import { expect, test } from 'vitest'
import {
  automaticAmong,
  nextName,
  outdatedAmong,
} from '../../src-main/records/backups/backup-names'

/** The times of the backups that are left after a run of ten minutes from each start, the last made first. */
function keptAfter(starts: string[]) {
  let names: string[] = []
  for (const start of starts) {
    for (let minute = 0; minute < 10; minute++) {
      names.push(nextName(names, new Date(Date.parse(`${start}:00Z`) + minute * 60_000)))
      const outdated = outdatedAmong(names)
      names = names.filter((name) => !outdated.includes(name))
    }
  }
  return automaticAmong(names).map(({ time }) => time.slice(0, 16))
}
const days = (...dates: number[]) => dates.map((date) => `2026-03-0${date}T09:00`)
const UNSET = '1970-01-01T00:00'

test('after one run in 2037, each day still leaves its backup, under its own date', () => {
  expect(keptAfter([...days(1), '2037-01-01T09:00', ...days(2, 3, 4, 5, 6)])).toEqual([
    ...['06T09:09', '06T09:08', '06T09:07', '05T09:09', '04T09:09', '03T09:09', '02T09:09'].map(
      (time) => `2026-03-${time}`,
    ),
  ])
})

test('where every run starts in 1970, five runs leave a backup, and push out no real day', () => {
  const kept = keptAfter([...days(1, 2), ...Array<string>(8).fill(UNSET)])
  expect(kept.filter((time) => time === '1970-01-01T00:09')).toHaveLength(5)
  expect(kept.slice(7)).toEqual(['2026-03-02T09:09', '2026-03-01T09:09'])
})

test('a clock that is set a while after each start costs no day', () => {
  const restarts = Array<string[]>(6).fill([UNSET, ...days(3)])
  expect(keptAfter([...days(1, 2), ...restarts.flat()])).toEqual(
    expect.arrayContaining(['2026-03-03T09:09', '2026-03-02T09:09', '2026-03-01T09:09']),
  )
})
