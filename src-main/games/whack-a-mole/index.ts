import { BUTTONS } from '../../protocol/parts'
import type { Game, Scene } from '../game'
import { lcdLine } from '../lcd'
import { itemAt, median } from '../lists'
import { whackOptions, type WhackDetail, type WhackOptions, type WhackTally } from './contract'
import { whackKiosk } from './kiosk'
import { deadlineMs, goesOutMs, roundToUs, setup, step, turnLengthMs } from './rules'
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

  record(state, player) {
    const turn = itemAt(state.turns, player)
    const tally = tallyOf(turn)
    const ranking = { settings: state.options, tieBreak: tally.medianMs ?? 0 }
    return { ranking, detail: { ...tally }, reactions: turn.hits }
  },

  view: (state, scene) => ({
    players: state.turns.map((turn) => ({ reactionsMs: reactionsOf(turn) })),
    detail: {
      mole: moleOnShow(state, scene),
      outcome: scene.phase === 'playing' ? state.outcome : null,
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
      lcd: [
        lcdLine('Score', `${score(state, state.player)}`),
        lcdLine('Time', `${scene.secondsLeft ?? 0}`),
      ],
    }
  },
}

function score(state: WhackState, player: number): number {
  return itemAt(state.turns, player).hits.length
}

function reactionsOf({ hits }: Turn): number[] {
  return hits.map(({ reactionMs }) => reactionMs)
}

function moleOnShow({ mole, molesSoFar }: WhackState, scene: Scene): WhackDetail['mole'] {
  return mole?.lit && scene.phase === 'playing' ? { serial: molesSoFar, hole: mole.hole } : null
}

function tallyOf(turn: Turn): WhackTally {
  const { misses, wrongPresses, bestStreak } = turn
  const reactionsMs = reactionsOf(turn)
  const medianMs = median(reactionsMs)
  return {
    hits: reactionsMs.length,
    misses,
    wrongPresses,
    bestStreak,
    bestMs: reactionsMs.length > 0 ? Math.min(...reactionsMs) : null,
    medianMs: medianMs === null ? null : roundToUs(medianMs),
  }
}
