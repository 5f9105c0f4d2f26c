import type { Part } from '../../../src-main/protocol/parts'
import type { BoardModel, Wiring } from '../../../src-main/protocol/wiring'
import { BOARD_PINS, pinUses, usablePins } from '../../../src-main/protocol/wiring-pins'
import type { Catalogue } from '../../../src-main/protocol/words'
import { t } from '../../ui/words'

/** One pin or address in a wiring that the editor can change. */
export interface Slot {
  label: string
  value: string | undefined
  /**
   * `pin`: on the board. `terminal`: on the board or an expander. `address`: an LCD's I2C address.
   */
  takes: 'pin' | 'terminal' | 'address'
  /** Returns a copy of the wiring with this slot changed. */
  set: (value: string) => Wiring
}

export function slotsOf(wiring: Wiring, part: Part): Slot[] {
  const name = (slot: keyof Catalogue['cabinet']['wiring']['slots'], n = 0) =>
    t(`cabinet.wiring.slots.${slot}`, { n })
  const { buttons, leds, buzzer, keypad, switches, motors, lcd } = wiring

  const one = (
    label: string,
    value: string | undefined,
    change: (value: string) => Partial<Wiring>,
    takes: Slot['takes'] = 'pin',
  ): Slot => ({ label, value, takes, set: (to) => ({ ...wiring, ...change(to) }) })
  const many = (
    label: (n: number) => string,
    pins: string[],
    change: (pins: string[]) => Partial<Wiring>,
    takes?: Slot['takes'],
  ) =>
    pins.map((pin, index) =>
      one(label(index + 1), pin, (to) => change(pins.with(index, to)), takes),
    )

  if (part === 'buttons' && buttons)
    return buttons.map((each, index) =>
      one(name('button', index + 1), each.pin, (pin) => ({
        buttons: buttons.with(index, { ...each, pin }),
      })),
    )
  if (part === 'leds' && leds)
    return leds.map((each, index) =>
      one(name('led', index + 1), each.pin, (pin) => ({
        leds: leds.with(index, { ...each, pin }),
      })),
    )
  if (part === 'buzzer' && buzzer)
    return [one(name('buzzer'), buzzer.pin, (pin) => ({ buzzer: { pin } }))]
  if (part === 'keypad' && keypad)
    return [
      ...many(
        (n) => name('row', n),
        keypad.rows,
        (rows) => ({ keypad: { ...keypad, rows } }),
      ),
      ...many(
        (n) => name('column', n),
        keypad.columns,
        (columns) => ({ keypad: { ...keypad, columns } }),
      ),
    ]
  if (part === 'switches' && switches)
    return many(
      (n) => name('switch', n),
      switches.pins,
      (pins) => ({ switches: { ...switches, pins } }),
      'terminal',
    )
  if (part === 'motors' && motors)
    return [
      ...many(
        (n) => name('motor', n),
        motors.pins,
        (pins) => ({ motors: { ...motors, pins } }),
        'terminal',
      ),
      one(name('enable'), motors.enable, (enable) => ({ motors: { ...motors, enable } })),
    ]
  if (part !== 'lcd' || !lcd) return []
  if ('i2c' in lcd) return [one(name('address'), lcd.i2c, (i2c) => ({ lcd: { i2c } }), 'address')]
  return [
    one(name('rs'), lcd.rs, (rs) => ({ lcd: { ...lcd, rs } })),
    one(name('e'), lcd.e, (e) => ({ lcd: { ...lcd, e } })),
    ...many(
      (n) => name('data', n + 3),
      lcd.data,
      (data) => ({ lcd: { ...lcd, data } }),
    ),
  ]
}

const opposite = (level: 'low' | 'high') => (level === 'low' ? 'high' : 'low')

/** The wiring with the other polarity for one button or LED, or for all the switches. */
export function flipped(wiring: Wiring, part: 'buttons' | 'leds' | 'switches', index = 0): Wiring {
  const flip = <Contact extends { active: 'low' | 'high' }>(contact: Contact) => ({
    ...contact,
    active: opposite(contact.active),
    ...(part === 'leds' ? {} : { pullUp: contact.active === 'high' }),
  })
  if (part === 'switches') return { ...wiring, switches: wiring.switches && flip(wiring.switches) }
  return { ...wiring, [part]: wiring[part]?.map((each, at) => (at === index ? flip(each) : each)) }
}

/** A parallel LCD on the first free pins. Where there are too few, the host says what clashes. */
export function withParallelLcd(wiring: Wiring, model: BoardModel): Wiring {
  const { sda, scl } = BOARD_PINS[model]
  const taken = [sda, scl, ...pinUses(wiring).map(({ pin }) => pin)]
  const free = usablePins(model).filter((pin) => !taken.includes(pin))
  const [rs = '', e = '', ...data] = [...free, ...usablePins(model)].slice(0, 6)
  return { ...wiring, lcd: { rs, e, data } }
}
