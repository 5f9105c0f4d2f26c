import { z } from 'zod'
import type { Clock } from '../../common/clock'
import { Listeners } from '../../common/listeners'
import { pinCommands, type PinCommand, type PinView } from '../../protocol/pin'
import { refusal, type Refusal } from '../../protocol/refusals'
import type { View } from '../../protocol/view'
import type { Feature, Outcome } from './feature'
import type { Principal } from './rights'
import { readSetting, type SettingsStore } from './settings'

export const PIN_SETTING = 'pin'
const storedSchema = z.object({ salt: z.string(), hash: z.string().length(64) })

const FREE_TRIES = 5
const FIRST_WAIT_MS = 30_000
const LONGEST_WAIT_MS = 15 * 60_000
/** Wrong tries are forgotten after this long, so that old guesses by visitors cost staff no wait. */
const FORGIVEN_MS = 60 * 60_000

type PinSet = Extract<PinCommand, { type: 'pin-set' }>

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
  #wrongTries = 0
  #triedHostMs = 0
  #waitUntilHostMs = 0

  constructor(settings: SettingsStore, clock: Clock, hasher: PinHasher) {
    this.#hasher = hasher
    this.#settings = settings
    this.#clock = clock
    void this.#stored()
  }

  async handle(command: PinCommand, { role }: Principal): Promise<Outcome> {
    if (command.type === 'pin-set') return this.#set(command, role === 'screen')
    if (command.type === 'pin-lock') {
      this.lockOut()
      // Read afresh, since `pin reset` or a restored backup may have changed it.
      await this.#stored()
      return undefined
    }
    const refused = await this.#check(command.pin)
    if (!refused) this.#change({ unlocked: true })
    return refused
  }

  get isSet(): boolean {
    return this.#state.isSet
  }

  isIn(): boolean {
    return this.#state.unlocked
  }

  lockOut(): void {
    this.#change({ unlocked: false })
  }

  view(): Pick<View, 'pin'> {
    return { pin: this.#state }
  }

  async #check(pin: string): Promise<Refusal | undefined> {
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
    return undefined
  }

  /** Whoever finds the page unlocked must not be able to take the PIN over. A script needs no old one. */
  async #set({ pin, oldPin }: PinSet, isFromScreen: boolean): Promise<Refusal | undefined> {
    if (isFromScreen && (await this.#stored())) {
      const refused = oldPin === undefined ? refusal('old-pin') : await this.#check(oldPin)
      if (refused) return refused
    }
    await this.#settings.set(PIN_SETTING, pin && (await this.#hasher.hash(pin)))
    if (isFromScreen) this.#change({ unlocked: true })
    await this.#stored()
    return undefined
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
