import type { Board } from 'johnny-five'
import { PORT_LEVELS, type Message } from '../firmata'
import type { FiveBoard } from '../five-board'

/** Keeps the mode and level of each digital pin, and checks the board's reports against them. */
export class StockPins {
  readonly #five: FiveBoard
  readonly #board: Board
  /** By pin, whether it is pulled up. */
  readonly #inputs = new Map<number, boolean>()
  /** By pin, whether it is high. */
  readonly #outputs = new Map<number, boolean>()
  /** By port, the bits of its input pins. A report with any other bit set is noise. */
  readonly #possibleBits = new Map<number, number>()
  readonly #heardPorts = new Set<number>()

  constructor(five: FiveBoard, board: Board) {
    this.#five = five
    this.#board = board
  }

  /** Takes effect at the next `setUp`. */
  setInput(pin: number, pullUp: boolean): void {
    this.#outputs.delete(pin)
    this.#inputs.set(pin, pullUp)
    this.#allow(pin >> 3, 1 << (pin & 7))
  }

  /** A new mode takes effect at the next `setUp`, and a new level at the next `writeLevels`. */
  setOutput(pin: number, isHigh: boolean): void {
    this.#inputs.delete(pin)
    this.#outputs.set(pin, isHigh)
  }

  /** Brings the board's pins to the right modes and levels, and asks for the inputs' levels. */
  setUp(): void {
    const { io } = this.#five
    const inputs = [...this.#inputs.keys()]
    const onePerPort = new Map(inputs.map((pin) => [pin >> 3, pin]))
    // A pin dips while its mode is set, which must not be reported.
    for (const pin of onePerPort.values()) io.reportDigitalPin(pin, 0)
    for (const pin of inputs) this.#board.pinMode(pin, io.MODES.INPUT)
    for (const pin of this.#outputs.keys()) this.#board.pinMode(pin, io.MODES.OUTPUT)
    this.writeLevels()
    for (const pin of onePerPort.values()) io.reportDigitalPin(pin, 1)
  }

  /** Writes the ports that hold these pins, and all below them: firmata-io sends those anyway. */
  writeLevels(pins = [...this.#outputs.keys(), ...this.#inputs.keys()]): void {
    const { io } = this.#five
    const lastPort = Math.max(...pins) >> 3
    // Writing 1 to an input is the only way to set its pull-up in both Firmata 2.4 and 2.5. It is
    // written every time, as firmata-io would otherwise write the level last read, which turns a
    // held button's pull-up off.
    for (const [pin, isHigh] of [...this.#outputs, ...this.#inputs]) {
      if (pin >> 3 <= lastPort) io.digitalWrite(pin, isHigh ? 1 : 0, true)
    }
    io.flushDigitalPorts()
  }

  /** Whether this is a report that our board could have sent: Firmata gives 0 for all but inputs. */
  isTrueReport([command, low = 0, high = 0]: Message): boolean {
    const port = command - PORT_LEVELS
    if (!this.#possibleBits.has(port)) return false
    const bits = low | (high << 7)
    // The first report also shows any inputs that an earlier program left behind.
    if (!this.#heardPorts.has(port)) this.#allow(port, bits)
    this.#heardPorts.add(port)
    return (bits & ~(this.#possibleBits.get(port) ?? 0)) === 0
  }

  #allow(port: number, bits: number): void {
    this.#possibleBits.set(port, (this.#possibleBits.get(port) ?? 0) | bits)
  }
}

/**
 * Pulls up the named pins, and reports which are high once each has been read. Returns a function
 * that stops the reports. The pins stay pulled up, as floating pins would send a stream of changes.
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
