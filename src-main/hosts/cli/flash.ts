import { createInterface } from 'node:readline'
import { Option, type Command } from 'commander'
import { flashFirmware } from '../../cabinet/flashing/flash'
import { listPorts } from '../../cabinet/serial/find-ports'
import { listSerialPorts } from '../../cabinet/serial/serial-line'
import { realClock } from '../../common/real-clock'
import { BOARD_MODELS, type BoardModel } from '../../protocol/wiring'
import { english } from '../../protocol/words'
import { EXIT_FAILURE, type Settings } from '../common/flags'
import { log } from '../common/log'
import { onStopSignal } from '../common/stop-signals'
import { FlashMeter } from './flash-meter'

interface FlashSettings extends Settings {
  model?: BoardModel
  yes?: true
}

/** Asks whether to go on, after a warning that has also been printed. */
export type Ask = (warning: string) => Promise<boolean>

export function addFlash(program: Command, ask: Ask): void {
  program
    .command('flash')
    .description('install our firmware on the board at --board=PATH, and verify it')
    .addOption(new Option('--model <MODEL>', 'refuse any other board').choices(BOARD_MODELS))
    .option('--yes', 'do not ask first')
    .action(async (_, command: Command) => {
      const { board = 'auto', model, yes } = command.optsWithGlobals<FlashSettings>()
      const path = await choosePort(board, command)
      const warning = `This will erase the sketch on the board at ${path}, and install our firmware.`
      log(warning)
      if (yes ?? (await ask(warning))) await flash(path, model)
      else fail('Nothing was written. To go on, answer y, or add --yes.')
    })
}

async function choosePort(board: string, command: Command): Promise<string> {
  const refuse = (why: string) => command.error(`${why} Name the port to flash with --board=PATH.`)
  if (board === 'none' || board === 'emulated') return refuse('Only a real board can be flashed.')
  if (board !== 'auto') return board
  const { ports } = await listPorts(listSerialPorts)
  const [path, ...others] = ports.filter(({ kind }) => kind).map((port) => port.path)
  if (!path) return refuse('No board was found.')
  if (others.length > 0) return refuse(`There are boards at ${[path, ...others].join(' and ')}.`)
  return path
}

/** The end of input is a no. */
export async function askInTerminal(): Promise<boolean> {
  process.stderr.write('Go on? [y/N] ')
  const lines = createInterface({ input: process.stdin })
  const answer = await new Promise<string>((resolve) => {
    lines.once('line', resolve).once('close', () => resolve(''))
  })
  lines.close()
  if (!process.stdin.isTTY) log('')
  return /^y(es)?$/i.test(answer.trim())
}

async function flash(path: string, model: BoardModel | undefined): Promise<void> {
  const stop = new AbortController()
  onStopSignal(() => stop.abort())
  const meter = new FlashMeter(process.stderr)
  const result = await flashFirmware({
    path,
    model,
    clock: realClock,
    signal: stop.signal,
    onProgress: (progress) => meter.show(progress),
  })
  meter.end()
  if ('code' in result) return fail(result.message)
  const board = english('problems.phrases.board', { model: result.model })
  console.log(`Firmware for ${board} was written to ${path} and verified.`)
}

function fail(message: string): void {
  log(message)
  process.exitCode = EXIT_FAILURE
}
