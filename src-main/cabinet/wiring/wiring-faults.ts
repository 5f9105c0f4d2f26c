import type { BoardModel, Wiring } from '../../protocol/wiring'
import {
  BOARD_PINS,
  expanderPin,
  pinNumber,
  type PinUse,
  pinUses,
  usesI2c,
} from '../../protocol/wiring-pins'

const USB_PINS = ['D0', 'D1']
const BOARD_NAMES: Record<BoardModel, string> = { uno: 'an Uno', nano: 'a Nano', mega: 'a Mega' }

/** What would make a wiring unsafe or unworkable: on any board, and on this one if it is known. */
export function wiringFaults(wiring: Wiring, model = wiring.board): string[] {
  const misfitting = model ? misfits(wiring, model) : pinsOfNoBoard(wiring)
  return [...sharedPins(wiring), ...unsafePins(wiring), ...misfitting]
}

/** A Mega has every pin name that the others have. */
function pinsOfNoBoard(wiring: Wiring): string[] {
  return lackingPins(wiring, 'mega').map(
    ({ label, pin }) =>
      `The wiring puts ${label} on ${pin}, which no Uno, Nano or Mega has. A Mega has ${pinRange('mega')}.`,
  )
}

function lackingPins(wiring: Wiring, model: BoardModel): PinUse[] {
  return pinUses(wiring).filter(
    ({ pin }) => !expanderPin(pin) && !USB_PINS.includes(pin) && pinNumber(pin, model) === null,
  )
}

function pinRange(model: BoardModel): string {
  const { digital, analog } = BOARD_PINS[model]
  return `D2 to D${digital - 1}, or A0 to A${analog - 1}`
}

function sharedPins(wiring: Wiring): string[] {
  const uses = pinUses(wiring)
  const backpack = wiring.lcd && 'i2c' in wiring.lcd ? wiring.lcd.i2c : null
  const clash = uses.find(({ pin }) => expanderPin(pin)?.address === Number(backpack))
  return [
    ...uses.flatMap((use) => {
      const first = uses.find(({ pin }) => pin === use.pin)
      if (!first || first === use) return []
      return [`${use.pin} is used twice, by ${first.label} and by ${use.label}. Move one of them.`]
    }),
    ...(clash
      ? [`The LCD has the I2C address of ${clash.label} (${clash.pin}). Change one's address pins.`]
      : []),
  ]
}

function unsafePins(wiring: Wiring): string[] {
  return pinUses(wiring).flatMap(({ part, label, pin }) => {
    const put = `The wiring puts ${label} on ${pin}`
    if (USB_PINS.includes(pin)) return [`${put}, which is the USB line. Choose another pin.`]
    if (part === 'motors' && pin === 'D13') {
      return [`${put}, which the bootloader blinks at every reset. Choose another pin.`]
    }
    if (part === 'switches' && /GP[AB]7$/.test(pin)) {
      return [`${put}, which as an input can corrupt the I2C bus. Choose another pin.`]
    }
    const firstOnExpander = wiring.motors?.pins.find((each) => expanderPin(each))
    if (part === 'motors' && pin === firstOnExpander && !wiring.motors?.enable) {
      return [`${put}, where a stuck bus could leave it running. Give the motors an "enable" pin.`]
    }
    return []
  })
}

function misfits(wiring: Wiring, model: BoardModel): string[] {
  const { sda, scl } = BOARD_PINS[model]
  const onBus = pinUses(wiring).filter(({ pin }) => usesI2c(wiring) && [sda, scl].includes(pin))
  const put = ({ label, pin }: PinUse) =>
    `The wiring puts ${label} on ${pin}, which ${BOARD_NAMES[model]}`
  return [
    ...lackingPins(wiring, model).map(
      (use) => `${put(use)} cannot use for it. Choose from ${pinRange(model)}.`,
    ),
    ...onBus.map((use) => `${put(use)} needs for the I2C parts. Choose another pin.`),
  ]
}
