import { z } from 'zod'
import { command } from './command'
import { BUTTONS, type Button, type Cue } from './parts'
import type { MatchView } from './play'

export const INITIALS_LENGTH = 3

export interface KioskSettings {
  /** As stored. `--kiosk` turns it on for one run whatever this says. */
  on: boolean
  startAtLogin: boolean
  /** Without input for this long, every screen gives way to the attract loop. */
  idleSeconds: number
  /** The loudest step of the screen's volume, 0 to 5. */
  volumeCap: number
  /** On offer, one for each button. */
  games: string[]
  attractSound: boolean
  /** Whether visitors see the drawn panel. */
  showPanel: boolean
}

/** What the three buttons do is said beside each. Keys 1 to 3 do the same. */
export type KioskScreen =
  /** A game playing itself. Any button leads to the menu. */
  | { name: 'demo'; match: MatchView; cues: Cue[] }
  /** High scores: in the attract loop, or after a match. Any button leads to the menu. */
  | { name: 'scores'; game: string; entries: string[] }
  /** Button n chooses the nth of `settings.games`. */
  | { name: 'menu' }
  /** 1: one player. 2: two players. 3: back. */
  | { name: 'players'; game: string }
  /** The match in `view.game`. */
  | { name: 'match' }
  /** 1: the letter before. 2: take this letter. 3: the letter after. */
  | {
      name: 'initials'
      game: string
      player: number
      score: number
      letters: string
      rude: boolean
    }

export interface KioskView {
  settings: KioskSettings
  /** The games that three buttons can play, from which `settings.games` are chosen. */
  offerable: string[]
  /** Null while the console is no kiosk. */
  screen: KioskScreen | null
  /** Held down or chattering, and so ignored. */
  stuckButtons: Button[]
  /** Staff have given the PIN: the screen may do all that an operator may. */
  staffIn: boolean
}

/** The data of `kiosk-counts`: finished turns, the latest day first. */
export interface PlayCount {
  /** YYYY-MM-DD, in local time. */
  day: string
  game: string
  turns: number
}

export const kioskSettings = z.strictObject({
  on: z.boolean(),
  startAtLogin: z.boolean(),
  idleSeconds: z.int().min(15).max(600),
  volumeCap: z.int().min(0).max(5),
  games: z.array(z.string().max(64)).min(1).max(BUTTONS.length),
  attractSound: z.boolean(),
  showPanel: z.boolean(),
})

export const kioskCommands = [
  /** Somebody is at the screen, though not pressing anything that the arcade hears. */
  command('kiosk-wake', {}),
  command('kiosk-set', { settings: kioskSettings.partial() }),
  command('kiosk-counts', {}),
  /** Empties the tables of one game, or of all. The turns are kept. */
  command('kiosk-reset-scores', { game: z.string().max(64).optional() }),
  command('kiosk-quit', {}),
] as const

export type KioskCommand = z.infer<(typeof kioskCommands)[number]>

export interface KioskReplies {
  'kiosk-counts': PlayCount[]
}
