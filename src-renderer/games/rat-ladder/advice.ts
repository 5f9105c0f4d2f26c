import type { LadderDetail, Maze } from '../../../src-main/games/rat-ladder/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { t } from '../../ui/words'

export function pathOf({ detail, turn }: MatchView<LadderDetail>): number[] {
  return detail.runs[turn]?.path ?? []
}

/** A route's paneer and length. With `par`, it is worded as the best route, the one to beat. */
export function describeRoute(kind: 'soFar' | 'par', path: number[], maze: Maze): string {
  const paneer = maze.paneer.filter((block) => path.includes(block)).length
  return t(`ladder.tally.${kind}`, { paneer, blocks: path.length })
}

export function adviceOf({
  detail: { search, bump, hint, legal },
}: MatchView<LadderDetail>): string {
  if (search) return t(`ladder.moves.${search.move}`)
  if (bump) return t(`ladder.rules.${bump.rule}`)
  if (hint !== null) return hint === 'back' ? t('ladder.hintBack') : t('ladder.hintOn')
  return legal.length > 0 ? t('ladder.whichWay') : t('ladder.stuck')
}
