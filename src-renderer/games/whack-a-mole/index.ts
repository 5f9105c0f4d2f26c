import type { WhackDetail, WhackOptions } from '../../../src-main/games/whack-a-mole/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { OFF_OR_ON, TURN_SECONDS, type GameScreens, type OptionOf } from '../game-screens'
import MoleMascot from './MoleMascot.vue'
import { whackSounds } from './sounds'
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
    {
      name: 'mode',
      label: words.mode,
      initial: 'timed',
      choices: (['timed', 'survival', 'lab'] as const).map((value) => ({
        value,
        label: words.modes[value],
      })),
    },
    { ...TURN_SECONDS, when: ({ mode }) => mode === 'timed' },
    {
      name: 'trials',
      label: words.lab.trials,
      initial: 10,
      choices: [5, 10, 20, 30].map((value) => ({ value, label: String(value) })),
      when: ({ mode }) => mode === 'lab',
    },
    {
      name: 'windowMs',
      label: words.speed,
      initial: 1000,
      choices: [
        { value: 1500, label: words.speeds.slow, icon: 'M9 5l6 7-6 7' },
        { value: 1000, label: words.speeds.normal, icon: 'M5 5l6 7-6 7m8-14 6 7-6 7' },
        { value: 700, label: words.speeds.fast, icon: 'M2 5l6 7-6 7M9 5l6 7-6 7m7-14 6 7-6 7' },
      ],
      when: ({ mode }) => mode !== 'lab',
    },
    {
      name: 'penalties',
      label: words.penalties,
      initial: true,
      choices: OFF_OR_ON,
      when: ({ mode }) => mode !== 'lab',
    },
  ] satisfies OptionOf<WhackOptions>[],
  Mascot: MoleMascot,
  HowTo: WhackHowTo,
  Play: WhackPlay,
  Summary: WhackSummary,
  figure({ detail }: MatchView<WhackDetail>, player) {
    if (detail.trial === null) return undefined
    const medianMs = detail.tallies[player]?.medianMs ?? null
    const says = (name: string) => words.lab.result(name, medianMs)
    return { label: words.lab.figure, value: Math.round(medianMs ?? 0), says }
  },
  sounds: whackSounds,
  narrate: ({ detail: { mole, outcome } }: MatchView<WhackDetail>) =>
    mole ? words.hole(mole.hole, true) : outcome ? words.verdicts[outcome.verdict] : '',
}
