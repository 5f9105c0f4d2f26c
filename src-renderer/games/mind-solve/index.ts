import type { MindDetail, MindOptions } from '../../../src-main/games/mind-solve/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { t } from '../../ui/words'
import { offOrOn, turnSeconds, type GameScreens, type OptionOf } from '../game-screens'
import { spokenCorrection } from './answers'
import ChipArt from './ChipArt.vue'
import { levelChoices } from './choices'
import MindHowTo from './MindHowTo.vue'
import MindPlay from './MindPlay.vue'
import MindSummary from './MindSummary.vue'
import { mindSounds } from './sounds'
import TeachingButton from './TeachingButton.vue'

function narrate({ question, detail: { last, relay } }: MatchView<MindDetail>): string {
  if (question)
    return relay
      ? t('mind.relayQuestion', { name: relay.now, question: question.text })
      : question.text
  return last && !last.right ? spokenCorrection(last) : ''
}

export const mindSolve: GameScreens = {
  id: 'mind-solve',
  colour: 'var(--violet)',
  words: 'mind',
  settings: { choices: 'mind.settings.choices' },
  defaultPlayers: 2,
  options: () =>
    [
      turnSeconds(),
      {
        name: 'level',
        label: t('mind.level'),
        initial: 'classic',
        choices: levelChoices(),
      },
      { name: 'bonus', label: t('mind.bonus'), initial: false, choices: offOrOn() },
    ] satisfies OptionOf<MindOptions>[],
  MoreOptions: TeachingButton,
  Mascot: ChipArt,
  HowTo: MindHowTo,
  Play: MindPlay,
  Summary: MindSummary,
  sounds: () => mindSounds,
  narrate,
}
