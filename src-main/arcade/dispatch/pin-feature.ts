import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto'
import { promisify } from 'node:util'
import { z } from 'zod'
import type { Clock } from '../../common/clock'
import { Listeners } from '../../common/listeners'
import type { Staff } from '../../kiosk/kiosk'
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
/** Last week's guesses by visitors must not turn one slip by staff into a long wait. */
const FORGIVEN_MS = 60 * 60_000

async function hashOf(pin: string, salt: string): Promise<Buffer> {
  return (await promisify(scrypt)(pin, salt, 32)) as Buffer
}

/** The PIN that keeps children out of the grown-ups' pages. */
export class PinFeature implements Feature<PinCommand>, Staff {
  readonly commands = pinCommands
  readonly #settings: SettingsStore
  readonly #clock: Clock
  readonly #listeners = new Listeners()
  /** Taken as set until the settings say otherwise. */
  #state: PinView = { isSet: true, unlocked: false }
  /** Setting a PIN unlocks the page that set it, but lets no kiosk visitor in. */
  #isPinGiven = false
  #wrongTries = 0
  #triedHostMs = 0
  #waitUntilHostMs = 0

  constructor(settings: SettingsStore, clock: Clock) {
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

  watch(listener: () => void): () => void {
    return this.#listeners.add(listener)
  }

  async #unlock(pin: string): Promise<Outcome> {
    const stored = await this.#stored()
    const waitMs = this.#waitUntilHostMs - this.#clock.nowMs()
    if (stored && waitMs > 0) {
      return refusal('pin-wait', { seconds: Math.ceil(waitMs / 1000) })
    }
    if (this.#clock.nowMs() - this.#triedHostMs > FORGIVEN_MS) this.#wrongTries = 0
    this.#triedHostMs = this.#clock.nowMs()
    // Counted before the slow part, so that tries sent all at once gain nothing.
    const beyond = ++this.#wrongTries - FREE_TRIES
    if (beyond >= 0)
      this.#waitUntilHostMs =
        this.#clock.nowMs() + Math.min(FIRST_WAIT_MS * 2 ** beyond, LONGEST_WAIT_MS)
    if (
      stored &&
      !timingSafeEqual(await hashOf(pin, stored.salt), Buffer.from(stored.hash, 'hex'))
    ) {
      return refusal('pin-wrong')
    }
    this.#wrongTries = this.#waitUntilHostMs = 0
    this.#isPinGiven = true
    this.#state = { ...this.#state, unlocked: true }
    this.#listeners.emit()
    return undefined
  }

  async #set(pin: string | null): Promise<void> {
    const salt = randomBytes(16).toString('hex')
    await this.#settings.set(
      PIN_SETTING,
      pin && { salt, hash: (await hashOf(pin, salt)).toString('hex') },
    )
    this.#change({ unlocked: true })
  }

  async #stored(): Promise<z.infer<typeof storedSchema> | undefined> {
    const stored = await readSetting(this.#settings, PIN_SETTING, storedSchema)
    this.#change({ isSet: stored !== undefined })
    return stored
  }

  #change(change: Partial<PinView>): void {
    const before = this.#state
    this.#state = { ...before, ...change }
    if (this.#state.isSet !== before.isSet || this.#state.unlocked !== before.unlocked)
      this.#listeners.emit()
  }
}
