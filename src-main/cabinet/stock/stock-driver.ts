import type { Outputs } from '../../games/game'
import { Alarm } from '../alarm'
import type { Driver, DriverContext, StartDriver } from '../driver'
import { type Arrival, BURST_MS, isSysex, type Message } from '../firmata'
import { REPORT_ANALOG, REPORT_PORT, TEXT, VERSION } from '../firmata'
import { FiveBoard } from '../five-board'
import { findMisfit, StockPanel } from './stock-panel'

const REPAIR_AFTER_MS = 50

export const startStockDriver: StartDriver = (context) => new StockDriver(context)

/** Stock StandardFirmata. It has no checksums, so whatever comes amid noise is not believed. */
class StockDriver implements Driver {
  readonly #context: DriverContext
  readonly #five: FiveBoard
  readonly #repair: Alarm
  #panel: StockPanel | null = null
  #lastNoiseMs = -Infinity

  constructor(context: DriverContext) {
    this.#context = context
    this.#repair = new Alarm(context.clock)
    // An earlier program may have left reports on. Firmata's system reset would stop them too, but
    // it turns pulled-up inputs into high outputs, which a held button would short.
    this.#stopReports(REPORT_ANALOG)
    this.#stopReports(REPORT_PORT)
    this.#five = new FiveBoard(context.firmware, context.write)
  }

  receive(arrival: Arrival): void {
    if (this.#panel) this.#readButtons(this.#panel, arrival)
    else this.#setUp(arrival.messages)
  }

  show({ leds }: Outputs): void {
    this.#panel?.light(leds)
  }

  playTone(): void {
    // Stock Firmata has no tones, and toggling the pin from here would fill the line.
  }

  runMotor(): void {
    // Stock Firmata could not stop a motor if the host died.
  }

  stop(): void {
    this.#panel?.light([])
    this.#repair.clear()
    this.#five.release()
  }

  #setUp(messages: Message[]): void {
    const { wiring, onReady, onFailed } = this.#context
    const board = this.#five.introduce(messages)
    if (!board) return
    const misfit = findMisfit(this.#five, wiring)
    if (misfit) {
      onFailed(misfit)
      return
    }
    this.#panel = new StockPanel(this.#five, board, wiring)
    onReady(this.#panel.wired)
  }

  #readButtons(panel: StockPanel, { messages, noisy, hostMs }: Arrival): void {
    const reports = messages.filter((each) => each[0] !== VERSION && !isSysex(each, TEXT))
    if (noisy || !reports.every((report) => panel.isTrueReport(report))) {
      this.#lastNoiseMs = hostMs
      this.#context.onNoise()
    }
    if (hostMs - this.#lastNoiseMs <= BURST_MS) {
      this.#distrust(panel)
      return
    }
    const buttons = panel.read(reports, hostMs)
    if (buttons.length > 0) this.#context.onInput({ type: 'press', buttons, hostMs })
  }

  /** Reports have been missed, and noise may have reached the board too: say it all again soon. */
  #distrust(panel: StockPanel): void {
    panel.forgetLevels()
    if (this.#repair.isSet) return
    this.#repair.set(REPAIR_AFTER_MS, () => {
      this.#stopReports(REPORT_ANALOG)
      panel.setUpPins()
    })
  }

  #stopReports(command: number): void {
    const messages = Array.from({ length: 16 }, (_, index) => [command | index, 0])
    this.#context.write(Uint8Array.from(messages.flat()))
  }
}
