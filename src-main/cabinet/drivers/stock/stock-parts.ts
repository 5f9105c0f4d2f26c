import type { Part } from '../../../protocol/parts'
import { problem, type Problem } from '../../../protocol/refusals'
import type { BoardModel, InputWiring, Wiring } from '../../../protocol/wiring'
import { expanderPin, partsOf, pinUses, switchContacts } from '../../../protocol/wiring-pins'
import { phrase } from '../../../protocol/words'
import { pinFault } from '../../wiring/wiring-faults'
import type { FiveBoard } from '../five-board'

/** The switches, if all nine are on the board's own pins. StandardFirmata cannot read an expander. */
export function directSwitches(wiring: Wiring): InputWiring[] {
  const contacts = switchContacts(wiring)
  return contacts.some(({ pin }) => expanderPin(pin)) ? [] : contacts
}

/** The board's own pins that could start a motor, the enable among them. */
export function motorPins(wiring: Wiring): string[] {
  return pinUses(wiring)
    .filter(({ part, pin }) => part === 'motors' && !expanderPin(pin))
    .map(({ pin }) => pin)
}

export function backpackAddress({ lcd }: Wiring): string | null {
  return lcd && 'i2c' in lcd ? lcd.i2c : null
}

/** The parts of a wiring that stock Firmata can work. */
function stockParts(wiring: Wiring): Part[] {
  const works: Partial<Record<Part, boolean>> = {
    buttons: true,
    leds: true,
    switches: directSwitches(wiring).length > 0,
    lcd: backpackAddress(wiring) !== null,
  }
  return partsOf(wiring).filter((part) => works[part])
}

/** The problem with the first part that is wired to a pin which this board cannot use for it. */
export function findMisfit(five: FiveBoard, wiring: Wiring): Problem | null {
  const { INPUT, OUTPUT, I2C } = five.io.MODES
  const parts = stockParts(wiring)
  const misfit = pinUses(wiring).find(({ part, pin }) => {
    if (!parts.includes(part)) return false
    const isOnBus = parts.includes('lcd') && five.pinNumber(pin, I2C) !== null
    return isOnBus || five.pinNumber(pin, part === 'leds' ? OUTPUT : INPUT) === null
  })
  return misfit ? problem('no-such-pin', { fault: pinFault('pinNotOnBoard', misfit) }) : null
}

/** The parts that work under StandardFirmata, and a problem that explains any that do not. */
export function stockHealth(
  wiring: Wiring,
  board: { firmware: string; model: BoardModel | null; lcdAnswers: boolean },
): { wired: Part[]; problem: Problem | null } {
  const possible = stockParts(wiring)
  const wired = possible.filter((part) => part !== 'lcd' || board.lcdAnswers)
  const missing = partsOf(wiring).filter((part) => !possible.includes(part))
  // The console's own speaker stands in for a buzzer, so the starter wiring needs no nagging.
  if (missing.some((part) => part !== 'buzzer')) {
    const parts = missing
      .map((part) => phrase('problems.phrases.part', { part }))
      .reduce((first, second, index) =>
        phrase(`problems.phrases.${index < missing.length - 1 ? 'comma' : 'and'}`, {
          first,
          second,
        }),
      )
    const values = { firmware: board.firmware, parts, canInstall: board.model !== null }
    return { wired, problem: problem('needs-firmware', values) }
  }
  if (wired.length === possible.length) return { wired, problem: null }
  const address = backpackAddress(wiring)
  return { wired, problem: problem('part-missing', { of: 'stockLcd', address }) }
}
