import type { Part } from '../../../protocol/parts'
import type { InputWiring, Wiring } from '../../../protocol/wiring'
import { BOARD_PINS, switchContacts, usesI2c } from '../../../protocol/wiring-pins'
import {
  expanderAddresses,
  MOTOR_RAIL,
  MOTORS_PER_DRIVER,
  OHMS,
  restingRail,
} from './circuit-facts'
import type { Component } from './symbols'

/** One wire in the picture: from a named point to another, or to a pin of the card's module. */
export interface Row {
  /** A pin as a wiring names it, or a rail. All points of one name are joined. */
  from: string
  through?: Component[]
  /** A resistor from this wire to a rail. */
  pull?: { ohms: string; rail: string }
  to: string
  /** For a motor driver's input: the output pin that it controls, and the motor on that pin. */
  output?: { pin: string; motor: string }
}

/** The drawing of one part of the circuit. Cards are joined by named points, so no two wires cross. */
export interface Card {
  title: string
  note: string
  part: Part | 'bus'
  /** The device drawn on the card, if any. Each row then ends at one of its pins. */
  module?: 'chip' | 'keypad' | 'lcd' | 'supply'
  rows: Row[]
}

/** The L293D's input and output pin numbers for each of its four channels. */
const L293D_LEGS = [
  [2, 3],
  [7, 6],
  [10, 11],
  [15, 14],
] as const

const resistor = (label: string): Component => ({ kind: 'resistor', label })

export function cardsOf(wiring: Wiring): Card[] {
  return [
    ...contactCard('buttons', wiring.buttons ?? []),
    ...ledCard(wiring),
    ...buzzerCard(wiring),
    ...keypadCard(wiring),
    ...lcdCard(wiring),
    ...busCard(wiring),
    ...expanderAddresses(wiring).map((address) => expanderCard(wiring, address)),
    ...contactCard('switches', switchContacts(wiring)),
    ...motorCards(wiring),
  ]
}

/** The pins of the I2C bus, by the names on this wiring's board. */
export function busPins({ board }: Wiring): { sda: string; scl: string } {
  return board ? BOARD_PINS[board] : { sda: 'SDA', scl: 'SCL' }
}

function contactCard(part: 'buttons' | 'switches', contacts: InputWiring[]): Card[] {
  if (contacts.length === 0) return []
  const [kind, name, title] =
    part === 'buttons'
      ? (['button', 'Button', 'Buttons'] as const)
      : (['switch', 'Switch', 'Switches'] as const)
  const rows = contacts.map((contact, index): Row => {
    const rail = restingRail(contact)
    return {
      from: contact.pin,
      through: [{ kind, label: `${name} ${index + 1}` }],
      pull: rail ? { ohms: OHMS.pull, rail } : undefined,
      to: contact.active === 'low' ? 'GND' : '5V',
    }
  })
  const note = rows.some(({ pull }) => pull)
    ? 'The resistor holds the pin while the contact is open.'
    : "No resistors: the chip's own pull-ups are used."
  return [{ title, note, part, rows }]
}

function ledCard({ leds }: Wiring): Card[] {
  if (!leds) return []
  const rows = leds.map(({ pin, active }, index): Row => {
    const kind = active === 'high' ? 'led' : 'led-reversed'
    const through: Component[] = [resistor(OHMS.led), { kind, label: `LED ${index + 1}` }]
    return { from: pin, through, to: active === 'high' ? 'GND' : '5V' }
  })
  return [{ title: 'LEDs', note: 'The long leg goes on the side marked +.', part: 'leds', rows }]
}

function buzzerCard({ buzzer }: Wiring): Card[] {
  if (!buzzer) return []
  const through: Component[] = [resistor(OHMS.buzzer), { kind: 'buzzer', label: 'Buzzer' }]
  const rows = [{ from: buzzer.pin, through, to: 'GND' }]
  return [{ title: 'Buzzer', note: 'A passive piezo.', part: 'buzzer', rows }]
}

function keypadCard({ keypad }: Wiring): Card[] {
  if (!keypad) return []
  const rows = [
    ...keypad.rows.map((from, index) => ({ from, to: `Row ${index + 1}` })),
    ...keypad.columns.map((from, index) => ({ from, to: `Column ${index + 1}` })),
  ]
  const note = 'On most membrane keypads, this is the order of the pins from the left.'
  return [{ title: 'Keypad', note, part: 'keypad', module: 'keypad', rows }]
}

function lcdCard(wiring: Wiring): Card[] {
  const { lcd } = wiring
  if (!lcd) return []
  const card = { title: '16×2 LCD', part: 'lcd', module: 'lcd' } as const
  if ('i2c' in lcd) {
    const { sda, scl } = busPins(wiring)
    const rows = [
      { from: 'GND', to: 'GND' },
      { from: '5V', to: 'VCC' },
      { from: sda, to: 'SDA' },
      { from: scl, to: 'SCL' },
    ]
    return [{ ...card, note: `With a PCF8574 backpack at address ${lcd.i2c}.`, rows }]
  }
  const rows = [
    { from: 'GND', to: 'VSS (1)' },
    { from: '5V', to: 'VDD (2)' },
    { from: 'Pot wiper', to: 'V0 (3)' },
    { from: lcd.rs, to: 'RS (4)' },
    { from: 'GND', to: 'RW (5)' },
    { from: lcd.e, to: 'E (6)' },
    ...lcd.data.map((from, index) => ({ from, to: `DB${4 + index} (${11 + index})` })),
    { from: '5V', through: [resistor(OHMS.led)], to: 'A (15)' },
    { from: 'GND', to: 'K (16)' },
  ]
  return [{ ...card, note: "The 10 kΩ contrast pot's outer legs go to 5V and GND.", rows }]
}

function busCard(wiring: Wiring): Card[] {
  if (!usesI2c(wiring)) return []
  const { sda, scl } = busPins(wiring)
  const rows = [sda, scl].map((from) => ({ from, through: [resistor(OHMS.bus)], to: '5V' }))
  const note = wiring.board
    ? `${sda} is SDA and ${scl} is SCL. Leave these out if a module has its own.`
    : 'SDA and SCL are A4 and A5 on an Uno or Nano, D20 and D21 on a Mega.'
  return [{ title: 'I2C pull-ups', note, part: 'bus', rows }]
}

function expanderCard(wiring: Wiring, address: number): Card {
  const { sda, scl } = busPins(wiring)
  const rows = [
    { from: '5V', to: 'VDD (9)' },
    { from: 'GND', to: 'VSS (10)' },
    { from: scl, to: 'SCL (12)' },
    { from: sda, to: 'SDA (13)' },
    ...[0, 1, 2].map((bit) => ({
      from: (address >> bit) & 1 ? '5V' : 'GND',
      to: `Address A${bit} (${15 + bit})`,
    })),
    { from: 'RESET', to: 'RESET (18)' },
  ]
  const title = `MCP23017 at 0x${address.toString(16)}`
  const note = "RESET goes to the Arduino's. Put 100 nF across legs 9 and 10."
  return { title, note, part: 'bus', module: 'chip', rows }
}

function motorCards({ motors }: Wiring): Card[] {
  if (!motors) return []
  const { pins, enable } = motors
  const count = Math.ceil(pins.length / MOTORS_PER_DRIVER)
  const drivers = Array.from({ length: count }, (_, driver): Card => {
    const channels = L293D_LEGS.map(([input, output], channel): Row => {
      const index = driver * MOTORS_PER_DRIVER + channel
      const from = pins[index]
      const to = `${channel + 1}A (${input})`
      if (!from) return { from: 'GND', to }
      const drives = { pin: `${channel + 1}Y (${output})`, motor: `Motor ${index + 1}` }
      return { from, pull: { ohms: OHMS.input, rail: 'GND' }, to, output: drives }
    })
    // Each chip has its own pull-down, because every enable pin leaks some current into it.
    const pull = enable ? { ohms: OHMS.pull, rail: 'GND' } : undefined
    const rows = [
      ...channels,
      { from: enable ?? '5V', pull, to: 'EN (1 and 9)' },
      { from: '5V', to: 'VCC1 (16)' },
      { from: MOTOR_RAIL, to: 'VCC2 (8)' },
      { from: 'GND', to: 'GND (4, 5, 12, 13)' },
    ]
    const gate = enable ? `${enable} is the motor enable. ` : ''
    const note = `${gate}Put 100 nF from leg 16 to GND.`
    return { title: `L293D motor driver ${driver + 1}`, note, part: 'motors', module: 'chip', rows }
  })
  const supply: Card = {
    title: 'Motor supply',
    note: `Never join ${MOTOR_RAIL} to 5V. Put 470 µF across it, and 100 nF across each motor.`,
    part: 'motors',
    module: 'supply',
    rows: [
      { from: MOTOR_RAIL, to: '+' },
      { from: 'GND', to: '−' },
    ],
  }
  return [...drivers, supply]
}
