import { itemAt } from '../../common/lists'
import { LCD_COLUMNS, type LcdText } from '../../protocol/parts'
import type { Scene } from '../game'
import { lcdLine } from '../lcd'
import type { MazeRule } from './contract'
import { legalMoves } from './grid'
import type { MazeState, Run } from './rules'

const RULES: Record<MazeRule, string> = {
  'start-at-1': 'Start with 1',
  'not-a-neighbour': 'Not a neighbour',
  visited: 'Been there!',
  edge: 'That is the edge',
  'not-a-block': '1-9 move, 0 ends',
}

/** What the LCD shows, where the arcade's own words will not do. */
export function readout(state: MazeState, { phase }: Scene): LcdText | undefined {
  const run = itemAt(state.runs, state.player)
  if (phase === 'playing') {
    const start = state.options.ends === 'free' ? 'Start anywhere' : RULES['start-at-1']
    return [pathLine(run) || start, adviceLine(state, run)]
  }
  if (phase === 'turn-over' || (phase === 'result' && state.runs.length === 1)) {
    return [pathLine(run) || 'No path', countLine(run)]
  }
  if (phase === 'ready' && !state.dealt && state.closed.length === 0) {
    return ['Close a switch', 'to lay paneer']
  }
  return undefined
}

/** A path through all nine blocks is one character too long with dashes, so it goes without. */
function pathLine({ path }: Run): string {
  const dashed = path.join('-')
  return dashed.length <= LCD_COLUMNS ? dashed : path.join('')
}

function countLine(run: Run): string {
  return lcdLine(`Paneer: ${run.eaten.length}`)
}

function adviceLine(state: MazeState, run: Run): string {
  if (legalMoves(run.path, state.options.ends).length === 0) return 'Press 0 to end'
  return state.bump && run.path.length > 0 ? RULES[state.bump.rule] : countLine(run)
}
