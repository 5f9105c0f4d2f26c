import type { MindCue, MindDetail, MindOptions } from '../../../src-main/games/mind-solve/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { tune, type Note } from '../../ui/sound/notes'
import { t } from '../../ui/words'
import { offOrOn, turnSeconds, type GameScreens, type OptionOf } from '../game-screens'
import { spokenCorrection } from './answers'
import ChipArt from './ChipArt.vue'
import { levelChoices } from './choices'
import MindHowTo from './MindHowTo.vue'
import MindPlay from './MindPlay.vue'
import MindSummary from './MindSummary.vue'
import TeachingButton from './TeachingButton.vue'

const mindSounds: Record<MindCue, Note[]> = {
  right: tune([7, 12], 70),
  // Soft, since the whole class hears it.
  wrong: tune([-8, -12], 130, 'triangle'),
  taken: tune([0], 60, 'sine'),
  bonus: tune([7, 12, 16, 19, 24], 55),
  star: tune([24, 28, 31, 36], 45, 'sine').map((note) => ({
    ...note,
    afterMs: (note.afterMs ?? 0) + 200,
    loudness: 0.5,
  })),
}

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
