import type { MazeDetail, MazeOptions } from '../../../src-main/games/rat-maze/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import type { GameScreens, OptionOf } from '../game-screens'
import MazeHowTo from './MazeHowTo.vue'
import MazePlay from './MazePlay.vue'
import MazeReady from './MazeReady.vue'
import MazeResult from './MazeResult.vue'
import MazeSummary from './MazeSummary.vue'
import RatMascot from './RatMascot.vue'
import { mazeSounds } from './sounds'
import { mazeWords as words } from './words'

export const ratMaze: GameScreens = {
  id: 'rat-maze',
  colour: 'var(--green)',
  words,
  defaultPlayers: 1,
  options: [
    {
      name: 'ends',
      label: words.ends,
      initial: 'corner',
      choices: [
        { value: 'corner', label: words.endsChoices.corner },
        { value: 'free', label: words.endsChoices.free },
      ],
    },
    {
      name: 'ties',
      label: words.ties,
      initial: 'draw',
      choices: [
        { value: 'draw', label: words.tiesChoices.draw },
        { value: 'quicker', label: words.tiesChoices.quicker },
      ],
    },
    {
      name: 'deal',
      label: words.deal,
      initial: false,
      choices: [
        { value: false, label: words.dealChoices.switches },
        { value: true, label: words.dealChoices.random },
      ],
    },
  ] satisfies OptionOf<MazeOptions>[],
  Mascot: RatMascot,
  HowTo: MazeHowTo,
  Ready: MazeReady,
  Play: MazePlay,
  Summary: MazeSummary,
  Result: MazeResult,
  sounds: () => mazeSounds,
  narrate({ detail: { bump, runs }, turn }: MatchView<MazeDetail>) {
    const run = runs[turn]
    const here = run?.path.at(-1)
    if (bump) return words.rules[bump.rule]
    return run && here ? words.block(here, run.eaten.includes(here)) : words.begin
  },
}
