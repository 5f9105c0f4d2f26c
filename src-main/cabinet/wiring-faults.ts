import { BOARD_PINS, expanderPin, pinNumber, pinUses, usesI2c } from '../protocol/pins'
import type { BoardModel, Wiring } from '../protocol/wiring'

const BOARD_NAMES: Record<BoardModel, string> = { uno: 'an Uno', nano: 'a Nano', mega: 'a Mega' }

/** What would make a wiring unsafe or unworkable: on any board, and on this one if it is known. */
export function wiringFaults(wiring: Wiring, model = wiring.board): string[] {
  return [...sharedPins(wiring), ...unsafePins(wiring), ...(model ? misfits(wiring, model) : [])]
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
    if (pin === 'D0' || pin === 'D1') return [`${put}, which is the USB line. Choose another pin.`]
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
  const { sda, scl, digital, analog } = BOARD_PINS[model]
  const pins = `D2 to D${digital - 1}, or A0 to A${analog - 1}`
  return pinUses(wiring).flatMap(({ label, pin }) => {
    const put = `The wiring puts ${label} on ${pin}`
    if (expanderPin(pin) || pin === 'D0' || pin === 'D1') return []
    if (pinNumber(pin, model) === null) {
      return [`${put}, which ${BOARD_NAMES[model]} cannot use for it. Choose from ${pins}.`]
    }
    if (usesI2c(wiring) && (pin === sda || pin === scl)) {
      return [`${put}, which ${BOARD_NAMES[model]} needs for the I2C parts. Choose another pin.`]
    }
    return []
  })
}
