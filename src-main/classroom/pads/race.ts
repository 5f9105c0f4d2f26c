import type { MatchRequest } from '../../arcade/arcade'
import type { Match } from '../../arcade/match/match'
import type { RunningParts } from '../../arcade/match/running-match'
import { COUNTDOWN_SECONDS } from '../../arcade/match/turn'
import { mindSolve } from '../../games/mind-solve'
import type { MindOptions } from '../../games/mind-solve/contract'
import type { PadTurn, RaceFormat, RacePhase, RaceView } from '../../protocol/pads'
import { MIN_TURN_SECONDS } from '../../protocol/play'
import { refusal, type Refusal } from '../../protocol/refusals'
import { TEAM_NAMES } from '../lessons/lesson'
import type { Player } from './players'
import { Racer } from './racer'
import { scoreOf, sidesOf, topOf, winnerOf, type Entry } from './standings'

/** The pace that the usual goal asks of each player. */
const SECONDS_AN_ANSWER = 6

export interface RacePlan {
  format: RaceFormat
  options: MindOptions
  goal: number | undefined
  lessonId: string | undefined
}

export interface RaceParts extends RunningParts {
  newMatch(request: MatchRequest): Match
  /** That player's turn has changed. Null: everyone's. */
  onChange(playerKey: string | null): void
}

/** Many solo matches that start, pause and stop together. */
export class Race {
  readonly #plan: RacePlan
  readonly #parts: RaceParts
  /** With those who have been withdrawn, whose answers still count. */
  readonly #entries: Entry[] = []
  readonly #seated = new Map<string, Entry>()
  readonly #unfinished = new Set<Racer>()
  readonly #goal: number
  #zeroHostMs: number
  #pausedHostMs: number | null = null
  #isStopped = false
  #winner: RaceView['winner'] = null

  constructor(plan: RacePlan, players: Player[], parts: RaceParts) {
    const { seconds } = plan.options
    this.#plan = plan
    this.#parts = parts
    this.#goal = plan.goal ?? Math.ceil((players.length * seconds) / SECONDS_AN_ANSWER)
    const racers = players.map((player) => this.#enter(player, seconds))
    this.#zeroHostMs = parts.clock.nowMs() + COUNTDOWN_SECONDS * 1000
    for (const racer of racers) racer.control('next')
  }

  get isOver(): boolean {
    return this.#unfinished.size === 0
  }

  /** From here on, nobody's coming or going changes the result. */
  get isSettled(): boolean {
    return this.#isStopped || this.isOver
  }

  racerOf(playerKey: string): Racer | undefined {
    return this.#seated.get(playerKey)?.racer
  }

  racerAt(matchId: string | undefined): Racer | undefined {
    return this.#entries.find(({ racer }) => racer.matchId === matchId)?.racer
  }

  /** A latecomer plays for the time that is left. One who was withdrawn has their side and score back. */
  join(player: Player): void {
    const { format, options } = this.#plan
    const seconds = Math.floor(this.#timeLeftMs() / 1000)
    if (this.#seated.has(player.key) || format === 'duel') return
    if (this.isSettled || seconds < Math.min(MIN_TURN_SECONDS, options.seconds)) return
    const racer = this.#enter(player, seconds)
    racer.control('next')
    if (this.#raceMs() >= 0) racer.control('next')
    if (this.#pausedHostMs !== null) racer.control('pause')
  }

  /** A guest has turned out to be that pupil, who keeps any seat of their own. */
  handOver(guestKey: string, player: Player): void {
    const entry = this.#seated.get(guestKey)
    if (!entry) return
    if (this.#entryOf(player.key)) {
      this.withdraw(guestKey)
      this.join(player)
      return
    }
    this.#seated.delete(guestKey)
    this.#seated.set(player.key, entry)
    entry.player = player
    entry.name = player.name
  }

  rename({ key, name }: Player): void {
    const entry = this.#seated.get(key)
    if (entry) entry.name = name
  }

  /** Ends that turn, and takes the name off the screens. */
  withdraw(playerKey: string): void {
    const entry = this.#seated.get(playerKey)
    if (!entry) return
    this.#seated.delete(playerKey)
    entry.name = null
    entry.hasLeft = !this.isSettled
    entry.racer.control('stop')
  }

  get players(): Player[] {
    return [...this.#seated.values()].map(({ player }) => player)
  }

  pause(): Refusal | undefined {
    if (this.isOver || this.#pausedHostMs !== null) {
      return refusal('not-in-play', { of: 'race' })
    }
    this.#pausedHostMs = this.#parts.clock.nowMs()
    this.#controlAll('pause')
    return undefined
  }

  resume(): Refusal | undefined {
    if (this.isOver || this.#pausedHostMs === null) {
      return refusal('not-paused', { of: 'race' })
    }
    this.#zeroHostMs += this.#parts.clock.nowMs() - this.#pausedHostMs
    this.#pausedHostMs = null
    this.#controlAll('resume')
    return undefined
  }

  /** Every turn has been handed to the records before the first await. */
  async stop(): Promise<void> {
    this.#isStopped = true
    this.#controlAll('stop')
    const racers = this.#entries.flatMap(({ racer, earlier }) => [...earlier, racer])
    await Promise.all(racers.flatMap(({ saving }) => saving ?? []))
  }

  turnOf(playerKey: string): PadTurn | null {
    const entry = this.#seated.get(playerKey)
    if (!entry) return null
    const { format } = this.#plan
    const winner = this.#winner
    return {
      ...entry.racer.view(this.#parts.clock.nowMs()),
      score: scoreOf(entry),
      format,
      team: format === 'teams' ? (TEAM_NAMES[entry.side] ?? null) : null,
      outcome: typeof winner === 'number' ? (winner === entry.side ? 'won' : 'lost') : winner,
    }
  }

  view(): RaceView {
    const { format, options } = this.#plan
    const phase = this.#phase()
    return {
      format,
      phase,
      countdownMs: phase === 'countdown' ? Math.ceil(-this.#raceMs()) : null,
      timeLeftMs: phase === 'over' ? 0 : this.#timeLeftMs(),
      turnLengthMs: options.seconds * 1000,
      players: this.#entries.filter(({ hasLeft }) => !hasLeft).length,
      total: this.#entries.reduce((sum, entry) => sum + scoreOf(entry), 0),
      goal: format === 'together' ? this.#goal : null,
      sides: sidesOf(format, this.#entries),
      top: format === 'duel' ? [] : topOf(this.#entries),
      winner: this.#winner,
    }
  }

  #enter(player: Player, seconds: number): Racer {
    const { options, lessonId } = this.#plan
    const match = this.#parts.newMatch({
      game: mindSolve,
      seats: [{ name: player.name, pupils: player.pupil ? [player.pupil] : [] }],
      options: { ...options, seconds },
      lessonId,
    })
    const racer: Racer = new Racer(match, this.#parts, () => this.#note(entry.player.key, racer))
    const before = this.#entryOf(player.key)
    const now = { player, name: player.name, hasLeft: false, racer }
    const entry: Entry = before
      ? Object.assign(before, now, { earlier: [...before.earlier, before.racer] })
      : { ...now, side: this.#entries.length % 2, earlier: [] }
    if (!before) this.#entries.push(entry)
    this.#seated.set(player.key, entry)
    this.#unfinished.add(racer)
    return racer
  }

  #entryOf(playerKey: string): Entry | undefined {
    return this.#entries.find(({ player }) => player.key === playerKey)
  }

  #note(playerKey: string, racer: Racer): void {
    const isLast = racer.isOver && this.#unfinished.delete(racer) && this.isOver
    if (isLast) this.#winner = winnerOf(sidesOf(this.#plan.format, this.#entries))
    this.#parts.onChange(isLast ? null : playerKey)
  }

  #controlAll(type: 'pause' | 'resume' | 'stop'): void {
    for (const racer of [...this.#unfinished]) racer.control(type)
  }

  #phase(): RacePhase {
    if (this.isOver) return 'over'
    if (this.#pausedHostMs !== null) return 'paused'
    return this.#raceMs() < 0 ? 'countdown' : 'playing'
  }

  /** Below zero during the countdown. */
  #raceMs(): number {
    return (this.#pausedHostMs ?? this.#parts.clock.nowMs()) - this.#zeroHostMs
  }

  #timeLeftMs(): number {
    const playedMs = Math.max(0, this.#raceMs())
    return Math.max(0, Math.round(this.#plan.options.seconds * 1000 - playedMs))
  }
}
