<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '../../../src-main/protocol/play'
import { useArcade } from '../../app/stores/arcade'
import { useLessonInPlay } from '../../classroom/lessons/screen/use-lesson'
import { figureOf } from '../../games'
import type { GameScreens } from '../../games/game-screens'
import ArcadeButton from '../../ui/components/ArcadeButton.vue'
import ConfettiFall from '../../ui/components/ConfettiFall.vue'
import ScreenFrame from '../../ui/components/ScreenFrame.vue'
import TitledCard from '../../ui/components/TitledCard.vue'
import { useKeys } from '../../ui/input/keys'
import { t } from '../../ui/words'
import GoOnButton from './GoOnButton.vue'
import PlayerAvatar from './PlayerAvatar.vue'
import { colourOf, nameOf } from './players'
import ResetButton from './ResetButton.vue'
import WinnersPodium from './WinnersPodium.vue'

const { match } = defineProps<{ match: MatchView; game: GameScreens }>()
const arcade = useArcade()
const lesson = useLessonInPlay()
const leave = () => arcade.send({ type: 'menu' })

const duel = computed(() => match.players.length > 1)
const title = computed(() => {
  if (match.winner === 'draw') return t('match.draw')
  if (match.winner !== null) return t('match.won', { name: nameOf(match, match.winner) })
  return figureOf(match, 0).says(nameOf(match, 0))
})

function badgeOf(player: number): string | undefined {
  if (typeof match.winner !== 'number') return undefined
  return match.winner === player ? t('match.winner') : t('match.runnerUp')
}

useKeys({ 'letter-m': leave })
</script>

<template>
  <ScreenFrame :title="title">
    <div class="abreast" :class="{ duel: duel && !game.Result }">
      <WinnersPodium v-if="!game.Result || !duel" class="podium" :match="match" />
      <TitledCard
        v-for="(player, index) in match.players"
        :key="player.id"
        :class="{ left: index === 0 }"
        :title="player.name"
        :badge="badgeOf(index)"
        :style="{ '--accent': colourOf(index) }"
      >
        <component :is="game.Summary" :match="match" :player="index" />
      </TitledCard>
      <component :is="game.Result" v-if="game.Result" :match="match" />
    </div>
    <template #actions>
      <PlayerAvatar
        v-if="duel && game.Result"
        class="fan"
        :player="0"
        :cheering="match.winner !== 1"
      />
      <ArcadeButton v-if="!arcade.isKiosk" cap="M" @click="leave">{{
        lesson ? t('lesson.queue') : t('match.menu')
      }}</ArcadeButton>
      <GoOnButton v-if="arcade.isKiosk">{{ t('kiosk.goOn') }}</GoOnButton>
      <GoOnButton v-else>{{ lesson ? t('lesson.goOn') : t('match.nextRound') }}</GoOnButton>
      <ResetButton v-if="!lesson && !arcade.isKiosk" />
      <PlayerAvatar
        v-if="duel && game.Result"
        class="fan"
        :player="1"
        :cheering="match.winner !== 0"
      />
      <ConfettiFall v-if="match.winner !== null || match.players[0]?.score" />
    </template>
  </ScreenFrame>
</template>

<style scoped>
/* The podium stands between the two players' cards. */
@media (orientation: landscape) {
  .duel {
    grid-template-columns: 3fr 2fr 3fr;
    gap: var(--space-m);
  }
  .duel .left {
    order: -1;
  }
}
/* Where the game's own card takes the podium's place, the players cheer from beside the buttons. */
.fan {
  height: 3.6rem;
  padding: 0.3rem;
  border-radius: 1rem;
  background: var(--paper);
}
@media (orientation: portrait) {
  .duel {
    grid-template: minmax(0, 2fr) minmax(0, 3fr) / 1fr 1fr;
    gap: var(--space-m);
  }
  .duel .podium {
    grid-column: 1 / -1;
  }
  .fan {
    display: none;
  }
}
</style>
