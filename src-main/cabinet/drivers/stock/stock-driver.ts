import { Alarm } from '../../../common/timers'
import type { Outputs } from '../../../games/game'
import { BUTTONS } from '../../../protocol/parts'
import type { Driver, DriverContext, Inspection } from '../driver'
import {
  BURST_MS,
  isSysex,
  REPORT_ANALOG,
  REPORT_PORT,
  TEXT,
  VERSION,
  type Arrival,
  type Message,
} from '../firmata'
import { FiveBoard } from '../five-board'
import { BOUNCE_MS } from './contact'
import { I2C_REPLY, StockLcd } from './stock-lcd'
import { StockPanel } from './stock-panel'
import { backpackAddress, findMisfit, motorPins, stockHealth } from './stock-parts'
import { probePins, StockPins } from './stock-pins'

const REPAIR_AFTER_MS = 50

/** The driver for StandardFirmata. That has no checksums, so reports that come with noise are ignored. */
export class StockDriver implements Driver {
  readonly #context: DriverContext
  readonly #five: FiveBoard
  readonly #repair: Alarm
  readonly #switchesSettle: Alarm
  readonly #lcd: StockLcd | null
  /** Null until the board has listed its pins. */
  #parts: { pins: StockPins; panel: StockPanel } | null = null
  #state: 'setting-up' | 'ready' | 'probing' | 'stopped' = 'setting-up'
  #leds: boolean[] = []
  #toldSwitches: string | null = null
  #lastNoiseMs = -Infinity

  constructor(context: DriverContext) {
    this.#context = context
    this.#repair = new Alarm(context.clock)
    this.#switchesSettle = new Alarm(context.clock)
    // An earlier program may have left reports on. Firmata's system reset would stop them too, but
    // it turns pulled-up inputs into high outputs, which a held button would short.
    this.#stopReports(REPORT_ANALOG)
    this.#stopReports(REPORT_PORT)
    this.#five = new FiveBoard(context.firmware, context.write)
    const address = backpackAddress(context.wiring)
    const sysex = (bytes: number[]) => this.#five.io.sysexCommand(bytes)
    this.#lcd = address ? new StockLcd(Number(address), context.clock, sysex) : null
  }

  receive({ messages, noisy, hostMs }: Arrival): void {
    if (!this.#parts) {
      this.#setUp(messages)
      return
    }
    const { pins, panel } = this.#parts
    for (const message of messages) this.#lcd?.hear(message)
    const reports = messages.filter(
      (each) => each[0] !== VERSION && !isSysex(each, TEXT) && !isSysex(each, I2C_REPLY),
    )
    if (noisy || !reports.every((report) => pins.isTrueReport(report))) {
      this.#lastNoiseMs = hostMs
      if (this.#state !== 'setting-up') this.#context.onNoise()
    }
    if (hostMs - this.#lastNoiseMs <= BURST_MS) this.#distrust(pins, panel)
    else this.#read(panel, reports, hostMs)
  }

  show({ leds, lcd }: Outputs): void {
    this.#leds = leds
    // LEDs first: a player is timed from them.
    if (this.#state === 'ready') this.#parts?.panel.light(leds)
    this.#lcd?.show(lcd)
  }

  playTone(): void {
    // Stock Firmata has no tones, and toggling the pin from here would fill the line.
  }

  runMotor(): void {
    // Stock Firmata could not stop a motor if the host died.
  }

  inspect(): Inspection {
    const buttonsDown = this.#parts?.panel.buttonsDown ?? BUTTONS.map(() => false)
    return { model: this.#five.model, ourFirmware: false, buttonsDown, keysDown: [] }
  }

  probe(names: string[], onLevels: (high: string[]) => void): () => void {
    if (!this.#parts) return () => undefined
    const { pins, panel } = this.#parts
    const { I2C } = this.#five.io.MODES
    // A pull-up could start a motor, and a new mode on a bus pin would turn I2C off.
    const motors = motorPins(this.#context.wiring)
    const isOnBus = (name: string) => this.#lcd && this.#five.pinNumber(name, I2C) !== null
    const free = names.filter((name) => !motors.includes(name) && !isOnBus(name))
    panel.light([])
    this.#state = 'probing'
    const undo = probePins(this.#five, pins, free, onLevels)
    return () => {
      undo()
      if (this.#state !== 'probing') return
      this.#state = 'ready'
      panel.claimPins(this.#leds)
    }
  }

  stop(): void {
    if (this.#state === 'ready') this.#parts?.panel.light([])
    this.#state = 'stopped'
    this.#lcd?.stop()
    this.#repair.clear()
    this.#switchesSettle.clear()
    this.#five.release()
  }

  #setUp(messages: Message[]): void {
    const { wiring, onFailed } = this.#context
    const board = this.#five.readPinList(messages)
    if (!board) return
    const misfit = findMisfit(this.#five, wiring)
    if (misfit) {
      onFailed(misfit)
      return
    }
    const pins = new StockPins(this.#five, board)
    const panel = new StockPanel(this.#five, pins, wiring)
    this.#parts = { pins, panel }
    panel.claimPins([])
    if (this.#lcd) this.#lcd.find((answers) => this.#becomeReady(panel, answers))
    else this.#becomeReady(panel, false)
  }

  #becomeReady(panel: StockPanel, lcdAnswers: boolean): void {
    const { wiring, firmware, onReady } = this.#context
    const board = { firmware: firmware.name, model: this.#five.model, lcdAnswers }
    const { wired, problem } = stockHealth(wiring, board)
    this.#state = 'ready'
    onReady(wired, problem)
    this.#tellSwitches(panel)
  }

  #read(panel: StockPanel, reports: Message[], hostMs: number): void {
    const before = panel.closedSwitches?.join()
    const buttons = panel.read(reports, hostMs)
    if (this.#state !== 'ready') return
    if (panel.closedSwitches?.join() !== before) {
      this.#switchesSettle.set(BOUNCE_MS, () => this.#tellSwitches(panel))
    }
    if (buttons.length > 0) this.#context.onInput({ type: 'press', buttons, hostMs })
  }

  #tellSwitches({ closedSwitches: closed }: StockPanel): void {
    if (this.#state !== 'ready' || !closed || closed.join() === this.#toldSwitches) return
    this.#toldSwitches = closed.join()
    this.#context.onInput({ type: 'switches', closed })
  }

  /** After noise, forgets the inputs' levels and soon sets the pins and the LCD up again. */
  #distrust(pins: StockPins, panel: StockPanel): void {
    panel.forgetLevels()
    if (this.#repair.isSet || this.#state === 'stopped') return
    this.#repair.set(REPAIR_AFTER_MS, () => {
      this.#stopReports(REPORT_ANALOG)
      pins.setUp()
      panel.forgetLevels()
      this.#lcd?.restart()
    })
  }

  #stopReports(command: number): void {
    const messages = Array.from({ length: 16 }, (_, index) => [command | index, 0])
    this.#context.write(Uint8Array.from(messages.flat()))
  }
}
