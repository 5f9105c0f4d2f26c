import type { Feature, Outcome } from '../arcade/dispatch/feature'
import { readSetting, type SettingsStore } from '../arcade/dispatch/settings'
import { Listeners } from '../common/listeners'
import { findGame, GAMES } from '../games'
import {
  kioskCommands,
  kioskSettings,
  type KioskCommand,
  type KioskSettings,
} from '../protocol/kiosk'
import { BUTTONS, type Button } from '../protocol/parts'
import { failure } from '../protocol/refusals'
import type { View } from '../protocol/view'
import type { ConsoleStore } from '../records/worker/operations'
import { Kiosk, type KioskParts } from './kiosk'

const SETTING = 'kiosk'
/** Staff see the plays of the last 90 days. */
const COUNTED_MS = 90 * 24 * 3600_000
const OFFERABLE = GAMES.filter((game) => game.kiosk).map(({ id }) => id)

const DEFAULTS: KioskSettings = {
  on: false,
  startAtLogin: false,
  idleSeconds: 45,
  volumeCap: 5,
  games: OFFERABLE.slice(0, BUTTONS.length),
  attractSound: false,
  showPanel: false,
}

/** A host reads these before it opens its window. `wasOn` is the default for `on`, should none be stored or readable. */
export async function readKioskSettings(
  store: SettingsStore,
  wasOn = false,
): Promise<KioskSettings> {
  return { ...DEFAULTS, on: wasOn, ...(await readSetting(store, SETTING, kioskSettings.partial())) }
}

/** What only a host can tell a kiosk, or do for it. */
export interface KioskHost {
  settings: KioskSettings
  /** Turned on for this run by `--kiosk`, whatever the settings say. */
  isForced: boolean
  heldButtons: () => Button[]
  quit: () => void
}

type KioskFeatureParts = KioskParts & KioskHost & { store: ConsoleStore }

/** Turns the kiosk on and off, and serves its staff. */
export class KioskFeature implements Feature<KioskCommand> {
  readonly commands = kioskCommands
  readonly #parts: KioskFeatureParts
  readonly changes = new Listeners()
  #settings: KioskSettings
  #kiosk: Kiosk | null = null

  constructor(parts: KioskFeatureParts) {
    this.#parts = parts
    this.#settings = parts.settings
    this.#turn(parts.isForced || parts.settings.on)
  }

  async handle(command: KioskCommand): Promise<Outcome> {
    this.#kiosk?.wake()
    switch (command.type) {
      case 'kiosk-wake':
        return undefined
      case 'kiosk-set':
        return this.#set(command.settings)
      case 'kiosk-counts':
        return { data: await this.#parts.store.call('playCounts', Date.now() - COUNTED_MS) }
      case 'kiosk-reset-scores':
        await this.#parts.book.clear(command.game)
        return undefined
      case 'kiosk-quit':
        this.#parts.quit()
        return undefined
    }
  }

  get isOn(): boolean {
    return this.#kiosk !== null
  }

  view(): Pick<View, 'kiosk'> {
    const stuck = [...this.#parts.heldButtons(), ...(this.#kiosk?.chattering ?? [])]
    return {
      kiosk: {
        settings: this.#settings,
        offerable: OFFERABLE,
        screen: this.#kiosk?.screen ?? null,
        stuckButtons: BUTTONS.filter((button) => stuck.includes(button)),
        staffIn: this.#parts.staff.isIn(),
      },
    }
  }

  close(): void {
    this.#turn(false)
  }

  async #set(change: Partial<KioskSettings>): Promise<Outcome> {
    const unfit = change.games?.find((id) => !findGame(id)?.kiosk)
    if (unfit !== undefined) {
      return failure(
        'bad-command',
        `settings.games: a kiosk has no "${unfit}". Choose from ${OFFERABLE.join(', ')}.`,
      )
    }
    this.#settings = { ...this.#settings, ...change }
    if (change.on !== undefined) this.#turn(change.on)
    this.#parts.arcade.refresh()
    this.changes.emit()
    await this.#parts.store.set(SETTING, this.#settings)
    return undefined
  }

  #turn(on: boolean): void {
    if (on === this.isOn) return
    this.#parts.staff.lockOut()
    this.#kiosk?.stop()
    this.#kiosk = on
      ? new Kiosk(
          this.#parts,
          () => this.#settings,
          () => this.changes.emit(),
        )
      : null
    this.#kiosk?.start()
  }
}
