import type { Pupil } from '../../../games/game'
import type { MindOptions } from '../../../games/mind-solve/contract'
import type { Highlights } from '../../../protocol/lesson'
import type { Bout, Go, Part, Plan } from '../lesson'

/** One way of giving a class a go, as pure functions. */
export interface Format {
  /** The lengths on offer, shortest first. */
  lengths(options: MindOptions): number[]
  /** For the whole class, hand-overs included. */
  estimateSeconds(plan: Plan, pupils: Pupil[]): number
  progress(standing: Standing): { done: number; total: number }
  highlights(standing: Standing, nameOf: (pupilId: number) => string): Highlights
  /** Absent where nobody comes to the laptop. */
  bouts?: {
    /** Null once everyone has had a go. */
    next(standing: Standing): Bout | null
    options(plan: Plan, bout: Bout): MindOptions
  }
}

/** How far a part of the lesson has come. */
export interface Standing {
  part: Part
  /** Those present and not skipped, in the queue's order. */
  queue: number[]
  goes: Go[]
}

// Allowances for the estimates. They are judgements, not measurements of a classroom.
/** Sitting down, the 3-2-1 and a look at the score. */
export const HAND_OVER_SECONDS = 10
/** Reading a result, while the next players walk up. */
export const RESULT_SECONDS = 5
export const ANSWER_SECONDS = 6

export function goesHad({ goes }: Standing, pupilId: number): number {
  return goes.flatMap(({ pupils }) => pupils).filter((id) => id === pupilId).length
}

export function waiting(standing: Standing, goesEach = 1): number[] {
  return standing.queue.filter((id) => goesHad(standing, id) < goesEach)
}

export function queueProgress(standing: Standing): { done: number; total: number } {
  const total = standing.queue.length
  return { done: total - waiting(standing).length, total }
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}
