import { z } from 'zod'
import type { Clock } from '../../common/clock'
import { Listeners } from '../../common/listeners'
import { pinCommands, type PinCommand, type PinView } from '../../protocol/pin'
import { refusal } from '../../protocol/refusals'
import type { View } from '../../protocol/view'
import type { Feature, Outcome } from './feature'
import { readSetting, type SettingsStore } from './settings'

export const PIN_SETTING = 'pin'
const storedSchema = z.object({ salt: z.string(), hash: z.string().length(64) })

const FREE_TRIES = 5
const FIRST_WAIT_MS = 30_000
const LONGEST_WAIT_MS = 15 * 60_000
/** Wrong tries are forgotten after this long, so that old guesses by visitors cost staff no wait. */
const FORGIVEN_MS = 60 * 60_000

export type StoredPin = z.infer<typeof storedSchema>

/** Handed in by the host, since the arcade uses nothing of Node. */
export interface PinHasher {
  hash(pin: string): Promise<StoredPin>
  matches(pin: string, stored: StoredPin): Promise<boolean>
}

/** The PIN that keeps children out of the grown-ups' pages. */
export class PinFeature implements Feature<PinCommand> {
  readonly commands = pinCommands
  readonly #settings: SettingsStore
  readonly #clock: Clock
  readonly #hasher: PinHasher
  readonly changes = new Listeners()
  /** Assumed to be set until the settings have been read, so that no page opens meanwhile. */
  #state: PinView = { isSet: true, unlocked: false }
  /** True only after `pin-unlock`. Choosing a new PIN unlocks the pages, but does not count as staff being in. */
  #isPinGiven = false
  #wrongTries = 0
  #triedHostMs = 0
  #waitUntilHostMs = 0

  constructor(settings: SettingsStore, clock: Clock, hasher: PinHasher) {
    this.#hasher = hasher
    this.#settings = settings
    this.#clock = clock
    void this.#stored()
  }

  async handle(command: PinCommand): Promise<Outcome> {
    if (command.type === 'pin-unlock') return this.#unlock(command.pin)
    if (command.type === 'pin-set') await this.#set(command.pin)
    else this.lockOut()
    // Read afresh, since `pin reset` or a restored backup may have changed it.
    await this.#stored()
    return undefined
  }

  isIn(): boolean {
    return this.#isPinGiven
  }

  lockOut(): void {
    this.#isPinGiven = false
    this.#change({ unlocked: false })
  }

  view(): Pick<View, 'pin'> {
    return { pin: this.#state }
  }

  async #unlock(pin: string): Promise<Outcome> {
    const stored = await this.#stored()
    const waitMs = this.#waitUntilHostMs - this.#clock.nowMs()
    if (stored && waitMs > 0) {
      return refusal('pin-wait', { seconds: Math.ceil(waitMs / 1000) })
    }
    if (this.#clock.nowMs() - this.#triedHostMs > FORGIVEN_MS) this.#wrongTries = 0
    this.#triedHostMs = this.#clock.nowMs()
    // The try is counted before the slow hashing, so that sending many at once gains nothing.
    const beyond = ++this.#wrongTries - FREE_TRIES
    if (beyond >= 0)
      this.#waitUntilHostMs =
        this.#clock.nowMs() + Math.min(FIRST_WAIT_MS * 2 ** beyond, LONGEST_WAIT_MS)
    if (stored && !(await this.#hasher.matches(pin, stored))) return refusal('pin-wrong')
    this.#wrongTries = this.#waitUntilHostMs = 0
    this.#isPinGiven = true
    this.#state = { ...this.#state, unlocked: true }
    this.changes.emit()
    return undefined
  }

  async #set(pin: string | null): Promise<void> {
    await this.#settings.set(PIN_SETTING, pin && (await this.#hasher.hash(pin)))
    this.#change({ unlocked: true })
  }

  async #stored(): Promise<StoredPin | undefined> {
    const stored = await readSetting(this.#settings, PIN_SETTING, storedSchema)
    this.#change({ isSet: stored !== undefined })
    return stored
  }

  #change(change: Partial<PinView>): void {
    const before = this.#state
    this.#state = { ...before, ...change }
    if (this.#state.isSet !== before.isSet || this.#state.unlocked !== before.unlocked)
      this.changes.emit()
  }
}
