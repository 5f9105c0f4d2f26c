import type { MatchRequest } from '../../arcade/activity'
import type { Arcade } from '../../arcade/arcade'
import type { Records } from '../../arcade/match/finished-turn'
import type { Match } from '../../arcade/match/match'
import { matchView } from '../../arcade/match/match-view'
import type { RunningMatch } from '../../arcade/match/running-match'
import type { Clock } from '../../common/clock'
import { turnOf, type MindState } from '../../games/mind-solve/state'
import { answerTo, textOf } from '../../protocol/maths'
import type { OwnTurn, RacePhase, Verdict } from '../../protocol/pads'
import type { Key } from '../../protocol/parts'
import { refusal, type Refusal } from '../../protocol/refusals'

export interface RacerParts {
  arcade: Pick<Arcade, 'run' | 't'>
  clock: Clock
  records: Records | undefined
}

/** One player's solo match of MindSolve. It outlives the pad that plays it. */
export class Racer {
  readonly #running: RunningMatch
  readonly #clock: Clock
  readonly #onChange: () => void
  #shown = ''

  constructor(request: MatchRequest, { arcade, clock, records }: RacerParts, onChange: () => void) {
    this.#clock = clock
    this.#onChange = onChange
    this.#running = arcade.run(request, { onStep: () => this.#show() }, records)
  }

  get match(): Match {
    return this.#running.match
  }

  get matchId(): string {
    return this.#running.match.id
  }

  get score(): number {
    return turnOf(this.#state).answers.filter(({ right }) => right).length
  }

  /** True once the turn has ended and is in the records. */
  get isOver(): boolean {
    return this.#running.match.phase === 'turn-over'
  }

  get phase(): RacePhase {
    const { phase } = this.#running.match
    if (phase === 'ready') return 'countdown'
    return phase === 'turn-over' || phase === 'result' ? 'over' : phase
  }

  get saving(): Promise<void> | null {
    return this.#running.saving
  }

  /** `next` starts the countdown, and a second skips it. */
  control(type: 'next' | 'pause' | 'resume' | 'stop' | 'tick'): Refusal | undefined {
    if (this.isOver) return refusal('not-in-play')
    return this.#running.step(type === 'pause' ? { type, cause: 'player' } : { type })
  }

  key(key: Key): Refusal | undefined {
    // In any other phase, a key would move the match on.
    if (this.#running.match.phase !== 'playing') return refusal('not-in-play')
    const stampHostMs = this.#clock.nowMs()
    const input = { type: 'key', key } as const
    return this.#running.step({ type: 'input', input, stampHostMs, source: 'screen' })
  }

  /** A question that has been answered keeps its first verdict. */
  answer(questionId: string, answer: number, afterMs?: number): Refusal | Verdict {
    const index = Number(questionId.slice(this.matchId.length + 1))
    if (questionId !== this.#questionId(index)) return refusal('stale-question')
    const first = this.#verdict(index)
    if (first) return first
    if (!this.#state.question || index !== turnOf(this.#state).answers.length)
      return refusal('stale-question')

    const stamp = afterMs === undefined ? undefined : { stimulus: index + 1, afterMs }
    const refused = this.#running.step({ type: 'answer', answer, stamp })
    return this.#verdict(index) ?? refused ?? refusal('stale-question')
  }

  view(hostMs: number): OwnTurn {
    const view = matchView(this.#running.match, hostMs)
    const answered = turnOf(this.#state).answers.length
    return {
      matchId: this.matchId,
      phase: this.phase,
      countdownMs: view.countdownMs,
      timeLeftMs: view.timeLeftMs ?? 0,
      turnLengthMs: view.turnLengthMs ?? 0,
      score: this.score,
      question: view.question ? { id: this.#questionId(answered), ...view.question } : null,
      last: this.#verdict(answered - 1),
    }
  }

  get #state(): MindState {
    return this.#running.match.state as MindState
  }

  #questionId(index: number): string {
    return `${this.matchId}/${index}`
  }

  #verdict(index: number): Verdict | null {
    const answer = turnOf(this.#state).answers[index]
    if (!answer) return null
    const { fact, given, right } = answer
    const questionId = this.#questionId(index)
    return { questionId, text: textOf(fact), given, answer: answerTo(fact), right }
  }

  #show(): void {
    // Built for the fixed time 0, so that time passing does not count as a change.
    const shown = JSON.stringify(this.view(0))
    if (shown === this.#shown) return
    this.#shown = shown
    this.#onChange()
  }
}
