import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { appendLog, logsIn, MAX_LOG_BYTES } from '../../../src-main/hosts/common/log'
import { scratchFolder } from '../../support/desktop'
import { serve } from '../../support/serve'

const read = (dataDir, name = 'arcade.log') => readFileSync(join(logsIn(dataDir), name), 'utf8')

it('keeps the latest lines, whole and in order, in two files of a bounded size', () => {
  const dataDir = scratchFolder()
  // Two bytes a letter, so that a limit in letters would be overrun.
  for (let line = 0; line < 200; line++) appendLog(dataDir, `#${line} ${'é'.repeat(9000)}`)
  const names = readdirSync(logsIn(dataDir)).sort()
  expect(names).toEqual(['arcade.1.log', 'arcade.log'])
  for (const name of names) {
    expect(statSync(join(logsIn(dataDir), name)).size).toBeLessThanOrEqual(MAX_LOG_BYTES)
  }
  const text = names.map((name) => read(dataDir, name)).join('')
  const numbers = [...text.matchAll(/^\S+ #(\d+) é{9000}$/gm)].map(([, number]) => Number(number))
  expect(numbers).toEqual(Array.from({ length: 90 }, (_, index) => 110 + index))
})

it("writes no part of a real console's token, even where a long line is cut", async () => {
  const host = await serve()
  onTestFinished(() => host.stop())
  const dataDir = scratchFolder()
  appendLog(dataDir, `Open ${host.url} with "Bearer ${host.token}"`)
  appendLog(dataDir, `${'.'.repeat(9970)} ${host.token} ${'.'.repeat(5000)}`)
  expect(read(dataDir)).toContain('#token=[token] with "Bearer [token]"')
  expect(read(dataDir)).not.toContain(host.token.slice(0, 12))
  expect(read(dataDir).length).toBeLessThan(10_200)
})

it('goes on where the log cannot be written', () => {
  const dataDir = scratchFolder()
  writeFileSync(logsIn(dataDir), 'in the way')
  expect(() => appendLog(dataDir, 'a line')).not.toThrow()
  expect(readFileSync(logsIn(dataDir), 'utf8')).toBe('in the way')
})
