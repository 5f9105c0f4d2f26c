import type { MazeDetail, MazeOptions } from '../../../src-main/games/rat-maze/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { t } from '../../ui/words'
import type { GameScreens, OptionOf } from '../game-screens'
import MazeHowTo from './MazeHowTo.vue'
import MazePlay from './MazePlay.vue'
import MazeReady from './MazeReady.vue'
import MazeResult from './MazeResult.vue'
import MazeSummary from './MazeSummary.vue'
import RatMascot from './RatMascot.vue'
import { mazeSounds } from './sounds'

export const ratMaze: GameScreens = {
  id: 'rat-maze',
  colour: 'var(--green)',
  words: 'maze',
  describeTable: ({ ends, pieces }) => [
    t(`maze.endsChoices.${ends === 'free' ? 'free' : 'corner'}`),
    t('maze.pieces', { count: Number(pieces) }),
  ],
  defaultPlayers: 1,
  options: () =>
    [
      {
        name: 'ends',
        label: t('maze.ends'),
        initial: 'corner',
        choices: [
          { value: 'corner', label: t('maze.endsChoices.corner') },
          { value: 'free', label: t('maze.endsChoices.free') },
        ],
      },
      {
        name: 'ties',
        label: t('maze.ties'),
        initial: 'draw',
        choices: [
          { value: 'draw', label: t('maze.tiesChoices.draw') },
          { value: 'quicker', label: t('maze.tiesChoices.quicker') },
        ],
      },
      {
        name: 'deal',
        label: t('maze.deal'),
        initial: false,
        choices: [
          { value: false, label: t('maze.dealChoices.switches') },
          { value: true, label: t('maze.dealChoices.random') },
        ],
      },
    ] satisfies OptionOf<MazeOptions>[],
  Mascot: RatMascot,
  HowTo: MazeHowTo,
  Ready: MazeReady,
  Play: MazePlay,
  Summary: MazeSummary,
  Result: MazeResult,
  needsLcd: true,
  switchLoses({ players, detail }: MatchView<MazeDetail>) {
    const isHalfPlayed =
      players.some(({ played }) => played) && !players.every(({ played }) => played)
    const isRanked = !detail.layoutChanged && !players.some(({ isPractice }) => isPractice)
    return isHalfPlayed && isRanked ? t('maze.switchLoses') : undefined
  },
  sounds: () => mazeSounds,
  narrate({ detail: { bump, runs }, turn }: MatchView<MazeDetail>) {
    const run = runs[turn]
    const here = run?.path.at(-1)
    if (bump) return t(`maze.rules.${bump.rule}`)
    return run && here
      ? t('maze.block', { block: here, paneer: run.eaten.includes(here) })
      : t('maze.begin')
  },
}
