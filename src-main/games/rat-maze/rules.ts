import { Dice, seedDice } from '../../common/dice'
import { itemAt } from '../../common/lists'
import { BLOCKS, isArrow, type Block, type Button, type Key } from '../../protocol/parts'
import { refuse, type Effect, type GameEvent, type RoundSetup, type Step } from '../game'
import type { MazeDetail, MazeOptions, MazeRule, Route } from './contract'
import { blockTowards, ENTRANCE, legalMoves } from './routes'

const MIN_DEALT = 2
const MAX_DEALT = 5
const MOTOR_MS = 1000

export interface MazeState {
  options: MazeOptions
  /** The layout is the game's own, not that of wired switches. */
  dealt: boolean
  /** The switches now. */
  closed: Block[]
  /** The same, until the round's last run ends. */
  paneer: Block[]
  layoutChanged: boolean
  player: number
  runs: Run[]
  /** How often button 1 has been pressed since the last move. */
  aims: number
  /** The latest input was a button, so the LCD names buttons and not keys. */
  usesButtons: boolean
  bumpsSoFar: number
  bump: MazeDetail['bump']
}

export interface Run extends Route {
  begun: boolean
  tookMs: number | null
}

const NEW_RUN: Run = { path: [], eaten: [], begun: false, tookMs: null }

export function setup(round: RoundSetup<MazeOptions>): MazeState {
  const { options } = round
  const wired = options.deal ? null : round.wiredSwitches
  const closed = inOrder(wired ?? options.paneer ?? deal(round.seed))
  return {
    options,
    dealt: wired === null,
    closed,
    paneer: closed,
    layoutChanged: false,
    player: 0,
    runs: round.seats.map(() => NEW_RUN),
    aims: 0,
    usesButtons: false,
    bumpsSoFar: 0,
    bump: null,
  }
}

function deal(seed: number): Block[] {
  const dice = new Dice(seedDice(seed))
  return dice.draw(BLOCKS, dice.between(MIN_DEALT, MAX_DEALT))
}

function inOrder(blocks: readonly Block[]): Block[] {
  return BLOCKS.filter((block) => blocks.includes(block))
}

export function step(state: MazeState, event: GameEvent): Step<MazeState> {
  switch (event.type) {
    case 'prepare': {
      const runs = state.runs.with(event.player, NEW_RUN)
      return { state: followSwitches({ ...state, player: event.player, runs, bump: null }) }
    }
    case 'begin':
      return { state: withRun(state, { begun: true }) }
    case 'key':
      return key({ ...state, usesButtons: false }, event.key, event.turnMs)
    case 'press':
      return press({ ...state, usesButtons: true }, event.buttons, event.turnMs)
    case 'switches': {
      if (event.from === 'board' && state.options.deal) return { state }
      const dealt = state.dealt && event.from === 'screen'
      return { state: followSwitches({ ...state, dealt, closed: inOrder(event.closed) }) }
    }
    default:
      return { state }
  }
}

function followSwitches(state: MazeState): MazeState {
  if (state.runs.every((run) => run.tookMs !== null)) return state
  const differs = state.layoutChanged || state.closed.join() !== state.paneer.join()
  const layoutChanged = differs && state.runs.some((run) => run.begun)
  return { ...state, paneer: state.closed, layoutChanged }
}

export function aimOf(state: MazeState): Block | null {
  const legal = legalMoves(itemAt(state.runs, state.player).path, state.options.ends)
  return legal[state.aims % legal.length] ?? null
}

function press(state: MazeState, [button]: Button[], turnMs: number): Step<MazeState> {
  if (button === 3) return key(state, '0', turnMs)
  const aim = aimOf(state)
  if (!aim) return refuse(state, 'stuck')
  return button === 2
    ? enter(state, aim)
    : { state: { ...state, aims: state.aims + 1, bump: null } }
}

function key(state: MazeState, key: Key, turnMs: number): Step<MazeState> {
  if (key === '0') return { state: withRun(state, { tookMs: Math.round(turnMs) }), over: true }
  const { path } = itemAt(state.runs, state.player)
  const here = path.at(-1)
  const block = isArrow(key)
    ? here
      ? blockTowards(here, key)
      : ENTRANCE
    : BLOCKS.find((each) => String(each) === key)
  if (!block) return bump(state, isArrow(key) ? 'edge' : 'not-a-block', null)
  if (legalMoves(path, state.options.ends).includes(block)) return enter(state, block)
  if (!here) return bump(state, 'start-at-1', block)
  return bump(state, path.includes(block) ? 'visited' : 'not-a-neighbour', block)
}

function enter(state: MazeState, block: Block): Step<MazeState> {
  const run = itemAt(state.runs, state.player)
  const path = [...run.path, block]
  if (!state.closed.includes(block)) {
    return { state: withRun(state, { path }), effects: [{ type: 'cue', name: 'step' }] }
  }
  const effects: Effect[] = [
    { type: 'motor', block, forMs: MOTOR_MS },
    { type: 'cue', name: 'eat', tone: { hz: 1568, forMs: 200 } },
  ]
  return { state: withRun(state, { path, eaten: [...run.eaten, block] }), effects }
}

function bump(state: MazeState, rule: MazeRule, block: Block | null): Step<MazeState> {
  const serial = state.bumpsSoFar + 1
  return {
    ...refuse({ ...state, bumpsSoFar: serial, bump: { serial, rule, block } }, rule),
    // No tone: on the cabinet, a beep always means paneer.
    effects: [{ type: 'cue', name: 'bump' }],
  }
}

function withRun(state: MazeState, change: Partial<Run>): MazeState {
  const run = { ...itemAt(state.runs, state.player), ...change }
  return { ...state, aims: 0, bump: null, runs: state.runs.with(state.player, run) }
}
