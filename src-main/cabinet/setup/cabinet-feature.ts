import { isDeepStrictEqual } from 'node:util'
import type { Feature, Outcome } from '../../arcade/dispatch/feature'
import {
  cabinetCommands,
  type CabinetCommand,
  type Trial,
  type WiringDescription,
} from '../../protocol/cabinet'
import type { Button, Part } from '../../protocol/parts'
import type { Refusal } from '../../protocol/replies'
import type { Wiring } from '../../protocol/wiring'
import { partsList } from '../wiring/picture/parts-list'
import { wiringPicture } from '../wiring/picture/wiring-picture'
import { builtInWiring, parseWiring } from '../wiring/wiring'
import { wiringFaults } from '../wiring/wiring-faults'
import { WiringError } from '../wiring/wiring-file'
import { listPorts } from './attach-board'
import { pinsToProbe, withButton } from './button-search'
import type { CabinetSetup } from './cabinet-setup'

const REFUSALS = {
  flashing: 'Firmware is being installed. Wait for it, or cancel it.',
  'in-match': 'A match is running. Go to the menu first.',
  'not-testing': 'Test mode is off. Send `cabinet-test` first.',
  'not-wired': 'The board does not work that part just now.',
  searching: 'A button is being looked for. Finish or cancel that first.',
  'motor-disabled': 'That motor is disabled. Enable it first.',
  'not-a-port': 'Firmware goes on a real board. Give the path of its port.',
}

const refuse = (code: keyof typeof REFUSALS): Refusal => ({ code, reason: REFUSALS[code] })

const PART_TRIED: Record<Trial['part'], Part> = {
  led: 'leds',
  motor: 'motors',
  buzzer: 'buzzer',
  lcd: 'lcd',
}

/** The commands and the view of the Cabinet screen. */
export function cabinetFeature(station: CabinetSetup): Feature<CabinetCommand> {
  return {
    commands: cabinetCommands,
    handle: (command) => handle(station, command),
    view: () => ({ cabinet: station.view() }),
    watch: (listener) => station.watch(listener),
  }
}

async function handle(station: CabinetSetup, command: CabinetCommand): Promise<Outcome> {
  const { choices, test, installer } = station
  switch (command.type) {
    case 'cabinet-ports':
      return { data: await listPorts() }
    case 'cabinet-describe':
      return { data: describe(station) }
    case 'cabinet-board':
      if (installer.isBusy) return refuse('flashing')
      return reconnectWith(station, choices.chooseBoard(command.board))
    case 'cabinet-wiring':
      return installer.isBusy ? refuse('flashing') : chooseWiring(station, command.wiring)
    case 'cabinet-motor':
      await choices.enableMotor(command.block, command.enabled)
      station.refresh()
      return undefined
    case 'cabinet-test':
      if (command.on && station.hasMatch) return refuse('in-match')
      if (command.on) test.renew()
      else test.end()
      return undefined
    case 'cabinet-try':
      return tryPart(station, command.trial)
    case 'cabinet-find-button':
      if (command.button !== null) return findButton(station, command.button)
      test.endSearch()
      return undefined
    case 'cabinet-flash':
      if (installer.isBusy) return refuse('flashing')
      if (['auto', 'none', 'emulated'].includes(command.port)) return refuse('not-a-port')
      installer.start(command.port, command.model)
      return undefined
    case 'cabinet-flash-cancel':
      await installer.cancel()
      return undefined
  }
}

async function reconnectWith(station: CabinetSetup, storing: Promise<void>): Promise<undefined> {
  station.reconnect()
  await storing
  return undefined
}

function describe(station: CabinetSetup): WiringDescription {
  const { wiring } = station.choices
  const isMega = (wiring.board ?? station.view().model) === 'mega'
  const whole = builtInWiring(isMega ? 'mega-cabinet' : 'uno-cabinet')
  return { wiring, picture: wiringPicture(wiring), parts: partsList(wiring), whole }
}

function chooseWiring(station: CabinetSetup, given: string | object): Refusal | Promise<undefined> {
  const { choices } = station
  let wiring: Wiring
  try {
    wiring = typeof given === 'string' ? choices.wiringNamed(given) : parseWiring(given)
  } catch (error) {
    if (error instanceof WiringError) return { code: 'bad-wiring', reason: error.message }
    throw error
  }
  // One that names its board may be meant for a board that is yet to be plugged in.
  const faults = wiringFaults(wiring, wiring.board ?? station.view().model ?? undefined)
  if (faults.length > 0) return { code: 'bad-wiring', reason: faults.join('\n') }
  return reconnectWith(station, choices.chooseWiring(wiring))
}

function tryPart(station: CabinetSetup, trial: Trial): Refusal | undefined {
  if (!station.test.isOn) return refuse('not-testing')
  if (station.test.isSearching) return refuse('searching')
  if (!station.board().wired.includes(PART_TRIED[trial.part])) return refuse('not-wired')
  if (trial.part === 'motor' && station.choices.disabledMotors.includes(trial.block))
    return refuse('motor-disabled')
  station.test.try(trial)
  return undefined
}

function findButton(station: CabinetSetup, button: Button): Refusal | undefined {
  const { driver, test } = station
  const { wiring } = station.choices
  if (!test.isOn) return refuse('not-testing')
  if (!driver || !wiring.buttons) return refuse('not-wired')
  // Most other boards that run Firmata have an Uno's header.
  const pins = pinsToProbe(wiring, driver.inspect().model ?? 'uno')
  test.search({ button, driver, pins }, (found) => {
    const moved = withButton(wiring, found)
    if (isDeepStrictEqual(moved, wiring)) return undefined
    const outcome = chooseWiring(station, moved)
    return 'reason' in outcome ? outcome.reason : undefined
  })
  return undefined
}
