import { randomUUID } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import { OPERATOR } from '../../../arcade/dispatch/rights'
import { openArcade } from '../../../arcade/open-arcade'
import { Connection } from '../../../cabinet/drivers/connection'
import { startDriver } from '../../../cabinet/drivers/start-driver'
import { buildOurCircuit, type Circuit } from '../../../cabinet/emulator/circuit'
import { EmulatedInputs } from '../../../cabinet/emulator/emulated-inputs'
import { pace } from '../../../cabinet/emulator/pace'
import { PinReader, type EmulatedPanel } from '../../../cabinet/emulator/pin-reader'
import { namedPort } from '../../../cabinet/serial/find-ports'
import type { LineListener } from '../../../cabinet/serial/line'
import { VirtualClock } from '../../../common/virtual-clock'
import {
  LCD_COLUMNS,
  type Block,
  type Button,
  type Key,
  type LcdText,
} from '../../../protocol/parts'
import type { View } from '../../../protocol/view'
import type { Wiring } from '../../../protocol/wiring'

const STEP_MS = 5
const PATIENCE_MS = 12_000

export class Misbehaviour extends Error {}

/**
 * The arcade, its driver and an emulated board in lockstep on a virtual clock, as a player meets
 * them. The screen stands in for a part only where the wiring leaves that part out.
 */
export class DemoCabinet {
  readonly circuit: Circuit
  /** Each motor that has started, in order. */
  readonly motorsRun: number[] = []
  readonly #clock = new VirtualClock()
  readonly #inputs: EmulatedInputs
  readonly #connection: Connection
  readonly #arcade: ReturnType<typeof openArcade>
  readonly #print: (line: string) => void
  #listener: LineListener | null = null
  #panel: EmulatedPanel = {}

  constructor(wiring: Wiring, seed: number, print: (line: string) => void) {
    const clock = this.#clock
    const circuit = buildOurCircuit(wiring)
    const pinReader = new PinReader(circuit)
    this.circuit = circuit
    this.#print = print
    this.#inputs = new EmulatedInputs(circuit)
    pace(circuit, clock, (bytes) => this.#listener?.onData(bytes), {
      afterFrame: () => this.#see(pinReader.look()),
    })
    const finder = namedPort('emulated', (_path, listener) => {
      this.#listener = listener
      return Promise.resolve({
        write: (bytes) => circuit.uart.write(bytes),
        reset: () => {
          circuit.chip.reset()
          return Promise.resolve()
        },
        close: () => Promise.resolve(),
      })
    })
    const loadDriver = () => Promise.resolve(startDriver)
    const log = (line: string) => this.note(line)
    this.#connection = new Connection({ finder, loadDriver, wiring, clock, log })
    this.#arcade = openArcade({ clock, cabinet: this.#connection, seed, newId: randomUUID })
  }

  get screen(): View {
    return this.#arcade.dispatcher.view(OPERATOR)
  }

  get lcd(): LcdText {
    return this.#panel.lcd ?? this.screen.panel.lcd
  }

  get leds(): boolean[] {
    return this.#panel.leds ?? this.screen.panel.leds
  }

  async command(command: object): Promise<void> {
    const reply = await this.#arcade.dispatcher.dispatch(OPERATOR, command)
    if (!reply.ok || !reply.applied)
      throw new Misbehaviour(`it refused ${JSON.stringify(command)}.`)
  }

  async press(button: Button): Promise<void> {
    if (this.circuit.buttons.length === 0) return this.command({ type: 'press', button })
    this.note(`> button ${button}`)
    await this.#passUntil(this.#inputs.tap({ type: 'press', buttons: [button] }))
  }

  async key(key: Key): Promise<void> {
    if (!this.circuit.keypad) return this.command({ type: 'key', key })
    this.note(`> key ${key}`)
    await this.#passUntil(this.#inputs.tap({ type: 'key', key }))
  }

  async closeSwitch(block: Block): Promise<void> {
    this.note(`> switch ${block} closed`)
    await this.#passUntil(this.#inputs.setSwitch(block, true))
  }

  pass(ms: number): Promise<void> {
    return this.#passUntil(this.circuit.chip.nowMs + ms)
  }

  async waitFor(what: string, isSo: () => boolean): Promise<void> {
    for (let waitedMs = 0; !isSo(); waitedMs += STEP_MS) {
      if (waitedMs >= PATIENCE_MS) throw new Misbehaviour(`the player waited in vain for ${what}.`)
      await this.#step()
    }
  }

  waitForLcd(text: RegExp): Promise<void> {
    return this.waitFor(`${text} on the LCD`, () => text.test(this.lcd.join('\n')))
  }

  note(line: string): void {
    this.#print(`${(this.circuit.chip.nowMs / 1000).toFixed(3).padStart(8)}  ${line}`)
  }

  async close(): Promise<void> {
    this.#arcade.close()
    await this.#connection.close()
  }

  async #passUntil(chipMs: number): Promise<void> {
    while (this.circuit.chip.nowMs < chipMs) await this.#step()
  }

  async #step(): Promise<void> {
    await setImmediate()
    this.#clock.advance(STEP_MS)
  }

  #see(panel: EmulatedPanel | null): void {
    if (!panel) return
    for (const line of changesBetween(this.#panel, panel, this.circuit.buzzer?.hz)) this.note(line)
    for (const [index, isTurning] of panel.motors?.entries() ?? []) {
      if (isTurning && !this.#panel.motors?.[index]) this.motorsRun.push(index + 1)
    }
    this.#panel = panel
  }
}

/** A line for each output that has changed. A tone's pitch is known once it has been heard. */
export function changesBetween(before: EmulatedPanel, now: EmulatedPanel, hz = 0): string[] {
  const switched = (name: string, part: 'leds' | 'motors') =>
    (now[part] ?? []).flatMap((isOn, index) =>
      isOn === (before[part]?.[index] ?? false)
        ? []
        : `${name} ${index + 1} ${isOn ? 'on' : 'off'}`,
    )
  const lines = [...switched('LED', 'leds'), ...switched('motor', 'motors')]
  if (now.buzzer && !before.buzzer) lines.push('buzzer on')
  if (!now.buzzer && before.buzzer) lines.push(`buzzer off, after ${Math.round(hz)} Hz`)
  if (now.lcd && before.lcd && now.lcd.join('\n') !== before.lcd.join('\n')) {
    lines.push(`LCD |${now.lcd.map((line) => line.padEnd(LCD_COLUMNS)).join('|')}|`)
  }
  return lines
}
