import type { LadderDetail, Maze } from '../../../src-main/games/rat-ladder/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { ladderWords as words } from './words'

export function pathOf({ detail, turn }: MatchView<LadderDetail>): number[] {
  return detail.runs[turn]?.path ?? []
}

export function tallyOf(path: number[], { paneer }: Maze): [paneer: number, blocks: number] {
  return [paneer.filter((block) => path.includes(block)).length, path.length]
}

export function adviceOf({
  detail: { search, bump, hint, legal },
}: MatchView<LadderDetail>): string {
  if (search) return words.moves[search.move]
  if (bump) return words.rules[bump.rule]
  if (hint !== null) return hint === 'back' ? words.hintBack : words.hintOn
  return legal.length > 0 ? words.whichWay : words.stuck
}
