import type {
  LadderCue,
  LadderDetail,
  LadderOptions,
} from '../../../src-main/games/rat-ladder/contract'
import { LADDER_LEVELS, type MatchView } from '../../../src-main/protocol/play'
import { tune, type Note } from '../../ui/sound/notes'
import { t } from '../../ui/words'
import type { GameScreens, OptionOf } from '../game-screens'
import { mazeSounds } from '../rat-maze/sounds'
import { adviceOf } from './advice'
import LadderCard from './LadderCard.vue'
import LadderHowTo from './LadderHowTo.vue'
import LadderMascot from './LadderMascot.vue'
import LadderPlay from './LadderPlay.vue'
import LadderSummary from './LadderSummary.vue'
import LevelButton from './LevelButton.vue'

const SOUNDS: Record<LadderCue, Note[]> = {
  ...mazeSounds,
  undo: [{ hz: 600, toHz: 300, forMs: 80, wave: 'triangle' }],
  hint: tune([12, 19], 70, 'sine'),
  found: tune([7, 12, 16], 60, 'triangle'),
}

export const ratLadder: GameScreens = {
  id: 'rat-ladder',
  colour: 'var(--cyan)',
  words: 'ladder',
  describeTable: ({ level }) => [t('ladder.level', { level: Number(level) })],
  defaultPlayers: 1,
  options: () =>
    [
      {
        name: 'watch',
        label: t('ladder.player'),
        initial: false,
        isForOnce: true,
        choices: [
          { value: false, label: t('ladder.players.you') },
          { value: true, label: t('ladder.players.computer') },
        ],
      },
    ] satisfies OptionOf<LadderOptions>[],
  playsItself: ({ watch }) => watch === true,
  MoreOptions: LevelButton,
  Mascot: LadderMascot,
  HowTo: LadderHowTo,
  Ready: LadderCard,
  Play: LadderPlay,
  Summary: LadderSummary,
  Result: LadderCard,
  soloTitle({ detail: { level, search }, players: [player] }: MatchView<LadderDetail>) {
    if (search) return undefined
    const stars = player?.score ?? 0
    return level === LADDER_LEVELS && stars > 0
      ? t('ladder.top')
      : t('ladder.result', { level, stars })
  },
  goOnLabel: ({ detail, champion }: MatchView<LadderDetail>) =>
    detail.level === LADDER_LEVELS
      ? t('ladder.finish')
      : champion === null
        ? t('ladder.nextLevel')
        : t('champion.rematch'),
  offersRetry: ({ detail, players: [player] }: MatchView<LadderDetail>) =>
    !detail.search && player?.score !== 3,
  figure({ detail: { search } }: MatchView<LadderDetail>) {
    if (!search) return undefined
    const says = () => t('ladder.searched', { routes: search.routes })
    return { label: t('ladder.waysOut'), value: search.routes, says }
  },
  sounds: () => SOUNDS,
  narrate: adviceOf,
}
