import { isDeepStrictEqual } from 'node:util'
import type { Feature, Outcome } from '../../arcade/dispatch/feature'
import {
  cabinetCommands,
  type CabinetCommand,
  type Trial,
  type WiringDescription,
} from '../../protocol/cabinet'
import type { Button, Part } from '../../protocol/parts'
import { problem, refusal, type Refusal } from '../../protocol/refusals'
import type { Wiring } from '../../protocol/wiring'
import { listPorts } from '../serial/find-ports'
import { listSerialPorts } from '../serial/serial-line'
import { partsList } from '../wiring/picture/parts-list'
import { wiringPicture } from '../wiring/picture/wiring-picture'
import { builtInWiring, parseWiring } from '../wiring/wiring'
import { WiringError, wiringFaults } from '../wiring/wiring-faults'
import { pinsToProbe, withButton } from './button-search'
import type { CabinetSetup } from './cabinet-setup'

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
      return { data: await listPorts(listSerialPorts) }
    case 'cabinet-describe':
      return { data: describe(station) }
    case 'cabinet-board':
      if (installer.isBusy) return refusal('flashing')
      return reconnectWith(station, choices.chooseBoard(command.board))
    case 'cabinet-wiring':
      return installer.isBusy ? refusal('flashing') : chooseWiring(station, command.wiring)
    case 'cabinet-motor':
      await choices.enableMotor(command.block, command.enabled)
      station.refresh()
      return undefined
    case 'cabinet-test':
      if (command.on && station.hasMatch) return refusal('in-match')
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
      if (installer.isBusy) return refusal('flashing')
      if (['auto', 'none', 'emulated'].includes(command.port)) return refusal('not-a-port')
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
    if (error instanceof WiringError) return refusal('bad-wiring', { faults: error.faults })
    throw error
  }
  // One that names its board may be meant for a board that is yet to be plugged in.
  const faults = wiringFaults(wiring, wiring.board ?? station.view().model ?? undefined)
  if (faults.length > 0) return refusal('bad-wiring', { faults })
  return reconnectWith(station, choices.chooseWiring(wiring))
}

function tryPart(station: CabinetSetup, trial: Trial): Refusal | undefined {
  if (!station.test.isOn) return refusal('not-testing')
  if (station.test.isSearching) return refusal('searching')
  if (!station.board().wired.includes(PART_TRIED[trial.part])) return refusal('not-wired')
  if (trial.part === 'motor' && station.choices.disabledMotors.includes(trial.block))
    return refusal('motor-disabled')
  station.test.try(trial)
  return undefined
}

function findButton(station: CabinetSetup, button: Button): Refusal | undefined {
  const { driver, test } = station
  const { wiring } = station.choices
  if (!test.isOn) return refusal('not-testing')
  if (!driver || !wiring.buttons) return refusal('not-wired')
  // Most other boards that run Firmata have an Uno's header.
  const pins = pinsToProbe(wiring, driver.inspect().model ?? 'uno')
  test.search({ button, driver, pins }, (found) => {
    const moved = withButton(wiring, found)
    if (isDeepStrictEqual(moved, wiring)) return undefined
    const outcome = chooseWiring(station, moved)
    return 'reason' in outcome ? problem('bad-wiring', outcome.values) : undefined
  })
  return undefined
}
