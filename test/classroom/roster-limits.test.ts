import { expect, test } from 'vitest'
import { limitedReader } from '../../src-main/classroom/rosters/limited-reader'

const workerThatRuns = (source) => new URL(`data:text/javascript,${encodeURIComponent(source)}`)

test.each([
  ['time', 'for (;;);', { seconds: 0.05, megabytes: 384 }],
  [
    'memory',
    'for (const all = []; ; ) all.push({ at: all.length })',
    { seconds: 3600, megabytes: 16 },
  ],
])('a reading that takes too much %s is ended and refused', async (_, source, limits) => {
  const { problem } = await limitedReader(workerThatRuns(source), limits)(new Uint8Array(), {})
  expect(problem).toMatchObject({ code: 'too-large', values: { of: 'reading' } })
})
