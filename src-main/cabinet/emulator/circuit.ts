import type { BoardModel, Wiring } from '../../protocol/wiring'
import { expanderPin } from '../../protocol/wiring-pins'
import { IMAGES } from '../flashing/boards'
import { wiringFaults } from '../wiring/wiring-faults'
import { Chip, type ChipOptions } from './chip'
import { contactOn, KeypadModel, type Contact } from './contacts'
import { Expander } from './expander'
import { I2cBus } from './i2c'
import { backpackFor, LcdModel, wireInParallel } from './lcd'
import { MODELS, type Model } from './models'
import { BuzzerModel, LedModel, MotorModel } from './outputs'
import { attachPins, type Pin } from './pins'
import { Uart } from './uart'

/** An emulated board with the parts of a wiring on its pins. */
export interface Circuit {
  chip: Chip
  uart: Uart
  i2c: I2cBus
  /** Finds a pin of the board or of an expander, by its name in a wiring. */
  pin: (name: string) => Pin
  buttons: Contact[]
  leds: LedModel[]
  switches: Contact[]
  motors: MotorModel[]
  keypad?: KeypadModel
  buzzer?: BuzzerModel
  lcd?: LcdModel
}

export function buildCircuit(
  model: Model,
  hex: string,
  { buttons, leds, switches, motors, keypad, buzzer, lcd }: Wiring,
  options?: ChipOptions,
): Circuit {
  const chip = new Chip(model, hex, options)
  const i2c = new I2cBus(chip)
  const pin = pinFinder(chip, i2c)
  const enable = motors?.enable ? pin(motors.enable) : undefined
  return {
    chip,
    i2c,
    pin,
    uart: new Uart(chip),
    buttons: buttons?.map((each) => contactOn(chip, pin(each.pin), each)) ?? [],
    leds: leds?.map((each) => new LedModel(chip, pin(each.pin), each)) ?? [],
    switches: switches?.pins.map((name) => contactOn(chip, pin(name), switches)) ?? [],
    motors: motors?.pins.map((name) => new MotorModel(chip, pin(name), enable)) ?? [],
    keypad: keypad && new KeypadModel(chip, keypad.rows.map(pin), keypad.columns.map(pin)),
    buzzer: buzzer && new BuzzerModel(chip, pin(buzzer.pin)),
    lcd: lcd && addLcd(lcd, { chip, i2c, pin }),
  }
}

/** An expander joins the bus when one of its pins is first asked for. */
function pinFinder(chip: Chip, i2c: I2cBus): Circuit['pin'] {
  const boardPins = attachPins(chip)
  const expanders = new Map<number, Expander>()
  const addExpander = (address: number) => {
    const expander = new Expander()
    expanders.set(address, expander)
    i2c.add(address, expander)
    // Its RESET is wired to the board's.
    chip.attach(() => expander.reset())
    return expander
  }
  return (name) => {
    const far = expanderPin(name)
    const pin = far
      ? (expanders.get(far.address) ?? addExpander(far.address)).pins[far.bit]
      : boardPins.get(name)
    if (!pin) throw new RangeError(`The emulated board has no pin ${name}.`)
    return pin
  }
}

function addLcd(
  wiring: NonNullable<Wiring['lcd']>,
  { chip, i2c, pin }: Pick<Circuit, 'chip' | 'i2c' | 'pin'>,
): LcdModel {
  const lcd = new LcdModel(chip)
  if ('i2c' in wiring) i2c.add(Number(wiring.i2c), backpackFor(lcd))
  else wireInParallel(lcd, pin(wiring.rs), pin(wiring.e), wiring.data.map(pin))
  return lcd
}

/** The board that a wiring names; else an Uno, unless it needs a Mega. */
export function boardFor(wiring: Wiring): BoardModel {
  return wiring.board ?? (wiringFaults(wiring, 'uno').length === 0 ? 'uno' : 'mega')
}

/** A wiring's parts on a board with our firmware. */
export function buildOurCircuit(wiring: Wiring): Circuit {
  const board = boardFor(wiring)
  return buildCircuit(MODELS[board], IMAGES[board], wiring)
}
