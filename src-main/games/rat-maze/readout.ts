import { itemAt } from '../../common/lists'
import { LCD_COLUMNS, type LcdText } from '../../protocol/parts'
import type { Translate, WordKey } from '../../protocol/words'
import type { TurnStatus } from '../game'
import { lcdLine } from '../lcd'
import { legalMoves } from './routes'
import type { MazeState, Run } from './rules'

/** What the LCD shows. Undefined leaves it to the arcade, which shows the phase. */
export function readout(
  state: MazeState,
  { phase }: TurnStatus,
  t: Translate,
): LcdText | undefined {
  const say = (key: WordKey): string => lcdLine(t(key))
  const { ends } = state.options
  const run = itemAt(state.runs, state.player)
  const eaten = lcdLine(t('readouts.maze.paneer', { count: run.eaten.length }))
  if (phase === 'playing') {
    if (run.path.length === 0) {
      return [say(`readouts.maze.${ends === 'free' ? 'startAnywhere' : 'rules.start-at-1'}`), eaten]
    }
    const stuck = say(state.usesButtons ? 'readouts.maze.stuckOnButtons' : 'readouts.maze.stuck')
    if (legalMoves(run.path, ends).length === 0) return [pathLine(run), stuck]
    return [pathLine(run), state.bump ? say(`readouts.maze.rules.${state.bump.rule}`) : eaten]
  }
  if (phase === 'turn-over' || (phase === 'result' && state.runs.length === 1)) {
    return [pathLine(run) || say('readouts.maze.noPath'), eaten]
  }
  if (phase === 'ready' && !state.dealt && state.closed.length === 0) {
    return [say('readouts.maze.closeASwitch'), say('readouts.maze.toLayPaneer')]
  }
  return undefined
}

/** A path through all nine blocks is one character too long with dashes, so it goes without. */
function pathLine({ path }: Run): string {
  const dashed = path.join('-')
  return dashed.length <= LCD_COLUMNS ? dashed : path.join('')
}
