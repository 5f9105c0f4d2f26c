import type { BoardView } from '../../../src-main/protocol/parts'

const MOST_BARS = 10
const BAR_WIDTHS_MS = [10, 20, 25, 50, 100, 200, 250]

/** With linear interpolation, as a spreadsheet's QUARTILE does. */
export function quantile(values: number[], share: number): number | null {
  const sorted = values.toSorted((a, b) => a - b)
  const place = (sorted.length - 1) * share
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]]
  return below === undefined || above === undefined ? null : below + (above - below) * (place % 1)
}

export interface Histogram {
  fromMs: number
  barMs: number
  counts: number[]
}

/** The axis also spans `othersMs`, so that two players' histograms can be compared. */
export function histogram(reactionsMs: number[], othersMs: number[]): Histogram {
  const allMs = [...reactionsMs, ...othersMs]
  const [least, most] = [Math.min(...allMs), Math.max(...allMs)]
  const barsOf = (barMs: number) => Math.floor(most / barMs) - Math.floor(least / barMs) + 1
  const barMs = BAR_WIDTHS_MS.find((each) => barsOf(each) <= MOST_BARS) ?? 500
  const first = Math.floor(least / barMs)
  const counts = Array.from(
    { length: barsOf(barMs) },
    (_, bar) => reactionsMs.filter((ms) => Math.floor(ms / barMs) === first + bar).length,
  )
  return { fromMs: first * barMs, barMs, counts }
}

/** Numbers only, so nothing in it can be taken for a formula. */
export function labCsv(reactionsMs: number[]): string {
  return ['trial,reaction_ms', ...reactionsMs.map((ms, index) => `${index + 1},${ms}`), ''].join(
    '\r\n',
  )
}

export function timingOf({ wired, firmware, port }: BoardView): 'board' | 'arrival' | 'screen' {
  if (!wired.includes('buttons') || !wired.includes('leds') || port === 'emulated') return 'screen'
  return firmware?.startsWith('BreadboardArcade') ? 'board' : 'arrival'
}
