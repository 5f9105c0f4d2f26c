import type { AppView } from './app'
import type { CabinetView } from './cabinet'
import type { KioskView } from './kiosk'
import type { LessonView } from './lesson'
import type { MqttView } from './mqtt'
import type { PadsView, PadView } from './pads'
import type { Key, LcdText, Part } from './parts'
import type { PhonesView } from './phones'
import type { PinView } from './pin'
import type { RecordsView } from './records'
import type { ScoresView } from './scores'

/** All that a screen may know. Every field is listed on purpose: state is never sent. */
export interface View {
  apiVersion: 1
  /** Rises with every change. Time passing is no change: screens count down by themselves. */
  revision: number
  board: BoardView
  panel: PanelView
  /** The latest few, oldest first. A screen plays those whose serial it has not yet seen. */
  cues: Cue[]
  game: MatchView | null
  app?: AppView
  /** Absent where the console cannot have a board. */
  cabinet?: CabinetView
  /** Absent where the console has no data folder. */
  records?: RecordsView
  /** Null while no lesson is open. */
  lesson?: LessonView | null
  /** Absent where the console cannot open a port. */
  phones?: PhonesView
  /** In a pad's view alone. */
  pad?: PadView
  pads?: PadsView
  mqtt?: MqttView
  kiosk?: KioskView
  pin?: PinView
  scores?: ScoresView
}

export interface BoardView {
  status: 'none' | 'connecting' | 'ready' | 'lost'
  firmware: string | null
  /** The port in use or being waited for. */
  port: string | null
  /** The parts that the board works just now: empty unless it is ready. */
  wired: Part[]
  problem: Problem | null
}

/** Something wrong that a person can mend. The message names the cause and the cure. */
export interface Problem {
  code: string
  message: string
}

export interface PanelView {
  leds: boolean[]
  /** True for a moment after each press, from any source. */
  buttons: boolean[]
  /** True where closed. */
  switches: boolean[]
  /** False while physical switches rule, so that the `switch` command would be refused. */
  switchesSettable: boolean
  motors: boolean[]
  /** Set for a moment after each key, from any source. */
  key: Key | null
  buzzer: boolean
  /** Two lines of at most 16 ASCII characters. */
  lcd: LcdText
}

/** Something that has just happened and deserves a sound or a flourish. */
export interface Cue {
  serial: number
  /** One of MATCH_CUES, or of the cues in the running game's contract.ts. */
  name: string
  /** The cabinet's buzzer has played it, so the screen need not. */
  onBuzzer: boolean
}

export const MATCH_CUES = ['count', 'go', 'hurry', 'turn-over', 'win', 'draw'] as const
export type MatchCue = (typeof MATCH_CUES)[number]

export type Phase = 'ready' | 'countdown' | 'playing' | 'paused' | 'turn-over' | 'result'

/** An index into the players. A solo round has no winner. */
export type Winner = number | 'draw' | null

export interface MatchView<Detail = unknown, Options = unknown> {
  /** The game, as named in `start`. */
  id: string
  matchId: string
  /** The options of `start`, with the defaults filled in. */
  options: Options
  phase: Phase
  round: number
  /** Whose turn it is: an index into the players, whose order never changes. */
  turn: number
  /** Of the turn, when the view was made. Full until play begins; null in untimed games. */
  timeLeftMs: number | null
  /** The whole length of the turn, with any time won. */
  turnLengthMs: number | null
  /** What is left of the 3-2-1, in phase `countdown`. */
  countdownMs: number | null
  /** Why the match is in phase `paused`. */
  pausedBy: PauseCause | null
  /** Set in phase `result`. */
  winner: Winner
  players: PlayerView[]
  /** MindSolve: null while none can be answered. */
  question?: QuestionView | null
  /** The rest of what the game shows: see its contract.ts. */
  detail: Detail
}

/** A turn counts as played on the cabinet only if all of its input came from a physical one. */
export type InputSource = 'cabinet' | 'screen'

export type PauseCause = 'player' | 'board-lost'

export interface PlayerView {
  id: string
  name: string
  /** Of this round. */
  score: number
  /** Of all rounds, this one so far included. */
  total: number
  wins: number
  /** Has finished a turn in this round. */
  played: boolean
  /** Whack-a-Mole: one per hit, in order, to 0.001 ms. */
  reactionsMs?: number[]
  /** Rat in a Maze, where it may be shown. */
  path?: number[]
}

export interface QuestionView {
  /** Such as "7 × 8". */
  text: string
  bonus: boolean
}
