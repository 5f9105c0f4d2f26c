import type { Component } from 'vue'
import { words, type GameWords } from '../words'

/** All that the shell knows of a game. Each component's props are named beside it. */
export interface GameScreens {
  /** As in the `start` command. */
  id: string
  /** Becomes `--accent` on all of the game's screens. */
  colour: string
  words: GameWords
  defaultPlayers: number
  options: SetUpOption[]
  /** An SVG, for the game's poster. */
  Mascot: Component
  /** `options`, once a match has them. */
  HowTo: Component
  /** `match`. Stands beside the how-to before a turn, in place of the poster. */
  Ready?: Component
  /** `match`. It claims the keys that it plays with. */
  Play: Component
  /** `match`, `player`. One finished turn: shown after it, and in the result. */
  Summary: Component
  /** `match`. Stands beside the summaries in the result. */
  Result?: Component
}

export type ChoiceValue = string | number | boolean

export interface Choice<Value = ChoiceValue> {
  value: Value
  label: string
}

export interface SetUpOption<Name = string, Value = ChoiceValue> {
  name: Name
  label: string
  initial: Value
  choices: Choice<Value>[]
}

/** Holds a set-up row to the options in the game's contract. */
export type OptionOf<Options> = {
  [Name in keyof Options]-?: SetUpOption<Name, Extract<Options[Name], ChoiceValue>>
}[keyof Options]

export const TURN_SECONDS: SetUpOption<'seconds', number> = {
  name: 'seconds',
  label: words.setUp.time,
  initial: 30,
  choices: [10, 30, 60].map((value) => ({ value, label: words.setUp.seconds(value) })),
}

export const OFF_OR_ON: Choice<boolean>[] = [
  { value: false, label: words.setUp.off },
  { value: true, label: words.setUp.on },
]
