import type { MindDetail, MindOptions } from '../../../src-main/games/mind-solve/contract'
import type { Level } from '../../../src-main/protocol/maths'
import type { MatchView } from '../../../src-main/protocol/view'
import { OFF_OR_ON, TURN_SECONDS, type GameScreens, type OptionOf } from '../game-screens'
import ChipArt from './ChipArt.vue'
import MindHowTo from './MindHowTo.vue'
import MindPlay from './MindPlay.vue'
import MindSummary from './MindSummary.vue'
import { mindSounds } from './sounds'
import { mindWords as words } from './words'

const LEVELS: Level[] = ['easy', 'classic', 'hard', 'expert']

export const mindSolve: GameScreens = {
  id: 'mind-solve',
  colour: 'var(--violet)',
  words,
  defaultPlayers: 2,
  options: [
    TURN_SECONDS,
    {
      name: 'level',
      label: words.level,
      initial: 'classic',
      choices: LEVELS.map((value) => ({ value, label: words.levels[value] })),
    },
    { name: 'bonus', label: words.bonus, initial: false, choices: OFF_OR_ON },
  ] satisfies OptionOf<MindOptions>[],
  Mascot: ChipArt,
  HowTo: MindHowTo,
  Play: MindPlay,
  Summary: MindSummary,
  sounds: () => mindSounds,
  narrate: ({ question, detail: { last } }: MatchView<MindDetail>) =>
    question?.text ?? (last && !last.right ? `${words.wrong(last)}. ${words.solved(last)}` : ''),
}
