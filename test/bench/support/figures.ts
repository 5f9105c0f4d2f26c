import { setTimeout as sleep } from 'node:timers/promises'

export function report(measure, figure, target = '') {
  console.log(`\n${measure}: ${figure}${target && ` (target: ${target})`}`)
}

/** By nearest rank. */
export function percentile(values, percent) {
  const sorted = values.toSorted((a, b) => a - b)
  return sorted[Math.max(0, Math.ceil((percent / 100) * sorted.length) - 1)]
}

/** This process's share of one core, in percent, over the time given. */
export async function cpuPercent(forMs) {
  const [before, fromMs] = [process.cpuUsage(), performance.now()]
  await sleep(forMs)
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 10 / (performance.now() - fromMs)
}
