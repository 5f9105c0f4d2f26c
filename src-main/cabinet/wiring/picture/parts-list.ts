import type { BoardModel, Wiring } from '../../../protocol/wiring'
import { switchContacts, usesI2c } from '../../../protocol/wiring-pins'
import { expanderAddresses, MOTORS_PER_DRIVER, OHMS, restingRail } from './circuit-facts'

export interface ListedPart {
  count: number
  part: string
  note: string
}

const BOARDS: Record<BoardModel, string> = {
  uno: 'Arduino Uno or Nano',
  nano: 'Arduino Nano or Uno',
  mega: 'Arduino Mega 2560',
}

export function boardName({ board }: Wiring): string {
  return board ? BOARDS[board] : 'Arduino'
}

/** All that a maker must buy to build a wiring. */
export function partsList(wiring: Wiring): ListedPart[] {
  const { buttons = [], leds = [], buzzer, keypad, lcd, motors } = wiring
  const switches = switchContacts(wiring)
  const rails = [...buttons, ...switches].map(restingRail)
  const pulledTo = (rail: string) => rails.filter((each) => each === rail).length
  const expanders = expanderAddresses(wiring)
  const addresses = expanders.map((address) => `0x${address.toString(16)}`).join(', ')
  const backpack = lcd && 'i2c' in lcd ? lcd.i2c : null
  const motorCount = motors?.pins.length ?? 0
  const drivers = Math.ceil(motorCount / MOTORS_PER_DRIVER)
  const one = (isThere: unknown) => (isThere ? 1 : 0)
  const resistor = (ohms: string) => `${ohms} resistor`

  const rows: [number, string, string][] = [
    [1, boardName(wiring), 'With a USB cable, a breadboard and jumper wires'],
    [buttons.length, 'Push button', 'Normally open'],
    [leds.length, 'LED', 'The long leg is +'],
    [leds.length, resistor(OHMS.led), 'In series with each LED'],
    [one(buzzer), 'Passive piezo buzzer', 'An active one can play only one note'],
    [one(buzzer), resistor(OHMS.buzzer), 'In series with the buzzer'],
    [one(keypad), '4×3 matrix keypad', 'Reads 123, 456, 789, *0#'],
    [switches.length, 'Switch', 'Toggle or reed; closed where there is paneer'],
    [pulledTo('GND'), resistor(OHMS.pull), 'Pull-down for each contact that closes to 5 V'],
    [pulledTo('5V'), resistor(OHMS.pull), "Pull-up for each contact without the chip's own"],
    [one(backpack), '16×2 LCD with PCF8574 backpack', `At I2C address ${backpack}`],
    [one(lcd && !backpack), '16×2 LCD', 'HD44780 or compatible'],
    [one(lcd && !backpack), '10 kΩ potentiometer', "Sets the LCD's contrast"],
    [one(lcd && !backpack), resistor(OHMS.led), "In series with the LCD's backlight"],
    [expanders.length, 'MCP23017 expander', `28-pin DIP, at ${addresses}`],
    [2 * one(usesI2c(wiring)), resistor(OHMS.bus), 'I2C pull-ups, unless a module has its own'],
    [motorCount, 'Small DC motor', 'Stall current under 600 mA'],
    [drivers, 'L293D motor driver', 'With the D: it has the clamp diodes'],
    [motorCount, resistor(OHMS.input), 'Pull-down on each driver input, which floats high'],
    [drivers * one(motors?.enable), resistor(OHMS.pull), "Pull-down on each driver's enable"],
    [drivers + expanders.length, '100 nF capacitor', "Across each chip's 5 V and ground"],
    [motorCount, '100 nF ceramic capacitor', "Across each motor's terminals, against sparks"],
    [one(motors), '470 µF capacitor, 16 V', 'Across the motor supply'],
    [
      one(motors),
      'Motor supply, 6 V 2 A',
      "For 3 to 5 V motors: the driver drops about 1.4 V. Join its − to GND. Never use the Arduino's 5 V",
    ],
  ]
  return rows.filter(([count]) => count > 0).map(([count, part, note]) => ({ count, part, note }))
}
