import type { BoardModel, Wiring } from '../../protocol/wiring'
import {
  BOARD_PINS,
  expanderPin,
  pinNumber,
  type PinUse,
  pinUses,
  usesI2c,
} from '../../protocol/wiring-pins'
import { english, phrase, type Catalogue, type Phrase, type Values } from '../../protocol/words'

const USB_PINS = ['D0', 'D1']

/** A wiring that cannot be used. Each fault names its cause and its cure. */
export class WiringError extends Error {
  override name = 'WiringError'
  /** Plain English for faults in reading a file, which only the command line does. */
  readonly faults: Phrase[] | string

  constructor(faults: Phrase[] | string) {
    super(english('problems.bad-wiring', { faults }))
    this.faults = faults
  }
}

/** What would make a wiring unsafe or unworkable: on any board, and on this model if it is known. */
export function wiringFaults(wiring: Wiring, model = wiring.board): Phrase[] {
  return [...sharedPins(wiring), ...unsafePins(wiring), ...unavailablePins(wiring, model)]
}

export function pinFault(
  name: keyof Catalogue['problems']['wiring'],
  { label, pin }: PinUse,
  values?: Values,
): Phrase {
  return phrase(`problems.wiring.${name}`, { part: label, pin, ...values })
}

function sharedPins(wiring: Wiring): Phrase[] {
  const uses = pinUses(wiring)
  const faults = uses.flatMap((use) => {
    const first = uses.find(({ pin }) => pin === use.pin)
    return first && first !== use ? [pinFault('usedTwice', use, { first: first.label })] : []
  })
  const backpack = wiring.lcd && 'i2c' in wiring.lcd ? wiring.lcd.i2c : null
  const clash = uses.find(({ pin }) => expanderPin(pin)?.address === Number(backpack))
  return clash ? [...faults, pinFault('sharedAddress', clash)] : faults
}

function unsafePins(wiring: Wiring): Phrase[] {
  const { motors } = wiring
  const firstOnExpander = motors?.pins.find((each) => expanderPin(each))
  return pinUses(wiring).flatMap((use) => {
    const { part, pin } = use
    if (USB_PINS.includes(pin)) return pinFault('usbPin', use)
    if (part === 'switches' && /GP[AB]7$/.test(pin)) return pinFault('outputOnlyPin', use)
    if (part !== 'motors') return []
    if (pin === 'D13') return pinFault('blinkingPin', use)
    return pin === firstOnExpander && !motors?.enable ? pinFault('noEnable', use) : []
  })
}

function unavailablePins(wiring: Wiring, model: BoardModel | undefined): Phrase[] {
  // A Mega has every pin name that the others have, so it stands for an unknown board.
  const board = model ?? 'mega'
  const { digital, analog, sda, scl } = BOARD_PINS[board]
  const values = { model: board, lastDigital: digital - 1, lastAnalog: analog - 1 }
  const uses = pinUses(wiring).filter(({ pin }) => !expanderPin(pin) && !USB_PINS.includes(pin))
  const absent = uses.filter(({ pin }) => pinNumber(pin, board) === null)
  const onBus = model && usesI2c(wiring) ? uses.filter(({ pin }) => [sda, scl].includes(pin)) : []
  return [
    ...absent.map((use) => pinFault(model ? 'pinNotOnModel' : 'pinOfNoBoard', use, values)),
    ...onBus.map((use) => pinFault('i2cPin', use, values)),
  ]
}
