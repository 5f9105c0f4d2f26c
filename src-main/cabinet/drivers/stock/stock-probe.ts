import type { FiveBoard } from '../five-board'
import type { StockPins } from './stock-pins'

/**
 * Pulls up those of the named pins that the board has, and reports which are high once all have
 * been heard from. Returns the undo, which leaves them pulled up: floating, they would chatter.
 */
export function probePins(
  five: FiveBoard,
  pins: StockPins,
  names: string[],
  onLevels: (high: string[]) => void,
): () => void {
  const levels = new Map<string, number | null>()
  const undos = names.flatMap((name) => {
    const pin = five.pinNumber(name, five.io.MODES.INPUT)
    if (pin === null) return []
    const listener = (level: number) => {
      if (levels.get(name) === level) return
      levels.set(name, level)
      if ([...levels.values()].includes(null)) return
      onLevels(names.filter((each) => levels.get(each)))
    }
    levels.set(name, null)
    pins.setInput(pin, true)
    five.io.on(`digital-read-${pin}`, listener)
    return [() => five.io.off(`digital-read-${pin}`, listener)]
  })
  pins.setUp()
  return () => undos.forEach((undo) => undo())
}
