import { expect, test, vi } from 'vitest'
import { realClock } from '../../src-main/common/real-clock'

test('never calls back early, nor when undone', async () => {
  const never = vi.fn()
  realClock.at(0, never)()
  const undoDistant = realClock.at(Infinity, never)
  for (let tenths = 0; tenths < 30; tenths++) {
    const dueMs = realClock.nowMs() + tenths / 10
    await new Promise((resolve) => realClock.at(dueMs, resolve))
    expect(realClock.nowMs()).toBeGreaterThanOrEqual(dueMs)
  }
  undoDistant()
  expect(never).not.toHaveBeenCalled()
})
