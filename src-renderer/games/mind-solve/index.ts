import type { MindDetail, MindOptions } from '../../../src-main/games/mind-solve/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { OFF_OR_ON, TURN_SECONDS, type GameScreens, type OptionOf } from '../game-screens'
import ChipArt from './ChipArt.vue'
import { LEVEL_CHOICES } from './choices'
import MindHowTo from './MindHowTo.vue'
import MindPlay from './MindPlay.vue'
import MindSummary from './MindSummary.vue'
import { mindSounds } from './sounds'
import TeachingButton from './TeachingButton.vue'
import { mindWords as words } from './words'

function narrate({ question, detail: { last, relay } }: MatchView<MindDetail>): string {
  if (question) return relay ? `${relay.now}: ${question.text}` : question.text
  return last && !last.right ? `${words.wrong(last)}. ${words.solved(last)}` : ''
}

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
      choices: LEVEL_CHOICES,
    },
    { name: 'bonus', label: words.bonus, initial: false, choices: OFF_OR_ON },
  ] satisfies OptionOf<MindOptions>[],
  MoreOptions: TeachingButton,
  Mascot: ChipArt,
  HowTo: MindHowTo,
  Play: MindPlay,
  Summary: MindSummary,
  sounds: () => mindSounds,
  narrate,
}
