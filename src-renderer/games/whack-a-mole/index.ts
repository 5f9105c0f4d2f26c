import type { WhackOptions } from '../../../src-main/games/whack-a-mole/contract'
import { OFF_OR_ON, TURN_SECONDS, type GameScreens, type OptionOf } from '../game-screens'
import MoleArt from './MoleArt.vue'
import WhackHowTo from './WhackHowTo.vue'
import WhackPlay from './WhackPlay.vue'
import WhackSummary from './WhackSummary.vue'
import { whackWords as words } from './words'

export const whackAMole: GameScreens = {
  id: 'whack-a-mole',
  colour: 'var(--orange)',
  words,
  defaultPlayers: 1,
  options: [
    TURN_SECONDS,
    {
      name: 'windowMs',
      label: words.speed,
      initial: 1000,
      choices: [
        { value: 1500, label: words.speeds.slow },
        { value: 1000, label: words.speeds.normal },
        { value: 700, label: words.speeds.fast },
      ],
    },
    { name: 'penalties', label: words.penalties, initial: true, choices: OFF_OR_ON },
  ] satisfies OptionOf<WhackOptions>[],
  Mascot: MoleArt,
  HowTo: WhackHowTo,
  Play: WhackPlay,
  Summary: WhackSummary,
}
