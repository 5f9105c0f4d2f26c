import { BUTTONS } from '../../protocol/parts'
import type { Game, Scene } from '../game'
import { lcdLine } from '../lcd'
import { itemAt, median } from '../lists'
import { whackOptions, type WhackDetail, type WhackOptions, type WhackTally } from './contract'
import { whackKiosk } from './kiosk'
import { LIVES } from './modes'
import {
  deadlineMs,
  goesOutMs,
  progressOf,
  roundToUs,
  setup,
  step,
  turnLengthMs,
  windowMs,
} from './rules'
import type { Turn, WhackState } from './rules'

export const whackAMole: Game<WhackState, WhackOptions, WhackDetail> = {
  id: 'whack-a-mole',
  title: 'Whack-a-Mole',
  shortTitle: 'Mole',
  defaultPlayers: 1,
  options: whackOptions,
  kiosk: whackKiosk,
  setup,
  step,
  deadlineMs,
  turnLengthMs,
  score,

  winner(state) {
    // In the lab everyone has the same trials, so the quicker wins.
    const [first = 0, second = 0] = state.turns.map((turn) =>
      state.options.mode === 'lab' ? -(tallyOf(turn).medianMs ?? Infinity) : turn.hits.length,
    )
    return first === second ? 'draw' : Number(second > first)
  },

  record(state, player) {
    const turn = itemAt(state.turns, player)
    const tally = tallyOf(turn)
    const { mode, seconds, penalties, windowMs } = state.options
    const settings = { penalties, windowMs, ...(mode === 'timed' ? { seconds } : { mode }) }
    const ranking = mode === 'lab' ? null : { settings, tieBreak: tally.medianMs ?? 0 }
    return { ranking, detail: { ...tally }, reactions: turn.hits }
  },

  view: (state, scene) => ({
    players: state.turns.map((turn) => ({ reactionsMs: reactionsOf(turn) })),
    detail: {
      mole: moleOnShow(state, scene),
      outcome: scene.phase === 'playing' ? state.outcome : null,
      windowMs: windowMs(state),
      lives: state.options.mode === 'survival' ? LIVES - progressOf(state).lost : null,
      trial: state.options.mode === 'lab' ? trialOf(state) : null,
      streak: itemAt(state.turns, state.player).streak,
      tallies: state.turns.map(tallyOf),
    },
  }),

  outputs(state, scene) {
    if (scene.phase !== 'playing') return {}
    const mole = state.mole?.lit ? state.mole : null
    return {
      leds: BUTTONS.map((button) => button === mole?.hole),
      litForMs: mole ? goesOutMs(state, mole) - mole.litMs : undefined,
      lcd: [lcdLine('Score', `${score(state, state.player)}`), standingLine(state, scene)],
    }
  },
}

function score(state: WhackState, player: number): number {
  return itemAt(state.turns, player).hits.length
}

function trialOf(state: WhackState): number {
  const { hits, lost } = progressOf(state)
  return Math.min(state.options.trials, hits + lost + 1)
}

function standingLine(state: WhackState, scene: Scene): string {
  switch (state.options.mode) {
    case 'timed':
      return lcdLine('Time', `${scene.secondsLeft ?? 0}`)
    case 'survival':
      return lcdLine('Lives', `${LIVES - progressOf(state).lost}`)
    case 'lab':
      return lcdLine('Trial', `${trialOf(state)}/${state.options.trials}`)
  }
}

function reactionsOf({ hits }: Turn): number[] {
  return hits.map(({ reactionMs }) => reactionMs)
}

function moleOnShow({ mole, molesSoFar }: WhackState, scene: Scene): WhackDetail['mole'] {
  return mole?.lit && scene.phase === 'playing' ? { serial: molesSoFar, hole: mole.hole } : null
}

function tallyOf(turn: Turn): WhackTally {
  const { misses, wrongPresses, falseStarts, bestStreak } = turn
  const reactionsMs = reactionsOf(turn)
  const medianMs = median(reactionsMs)
  return {
    hits: reactionsMs.length,
    misses,
    wrongPresses,
    falseStarts,
    bestStreak,
    bestMs: reactionsMs.length > 0 ? Math.min(...reactionsMs) : null,
    medianMs: medianMs === null ? null : roundToUs(medianMs),
  }
}
