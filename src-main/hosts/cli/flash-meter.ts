import { type FlashProgress, PRESS_RESET_MS } from '../../protocol/cabinet'

const BAR_WIDTH = 30
/** A log gets a line for each quarter, where a terminal redraws one line. */
const LOGGED_STEPS = 4

const NOTICES = {
  connecting: 'Looking for the bootloader...',
  'press-reset': `Press the board's reset button now, and again every few seconds until writing starts. Waiting ${PRESS_RESET_MS / 1000} seconds...`,
}
const LABELS = { writing: 'Writing  ', verifying: 'Verifying' }

/** The progress bar of `flash`. */
export class FlashMeter {
  readonly #stream: NodeJS.WriteStream
  #shown = ''
  #isMidLine = false

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream
  }

  show({ stage, fraction }: FlashProgress): void {
    const { isTTY } = this.#stream
    const isBar = stage === 'writing' || stage === 'verifying'
    const rounded = isTTY ? fraction : Math.floor(fraction * LOGGED_STEPS) / LOGGED_STEPS
    const text = isBar ? `${LABELS[stage]} ${bar(rounded)}` : NOTICES[stage]
    if (text === this.#shown) return
    this.#shown = text
    this.#isMidLine = isTTY && isBar && fraction < 1
    this.#stream.write(`${isTTY ? '\r' : ''}${text}${this.#isMidLine ? '' : '\n'}`)
  }

  end(): void {
    if (this.#isMidLine) this.#stream.write('\n')
  }
}

function bar(fraction: number): string {
  const filled = '#'.repeat(Math.floor(fraction * BAR_WIDTH))
  return `[${filled.padEnd(BAR_WIDTH, '.')}] ${Math.floor(fraction * 100)}%`
}
