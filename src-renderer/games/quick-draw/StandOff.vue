<script setup lang="ts">
import { computed } from 'vue'
import type { DrawDetail } from '../../../src-main/games/quick-draw/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { colourOf, nameOf } from '../../play/match/players'
import PointToWin from '../../play/match/PointToWin.vue'
import { t } from '../../ui'
import DesertScene from './DesertScene.vue'
import DuellistArt from './DuellistArt.vue'

const STAR = 'M0-10l3 6.5 7 1-5 5 1.2 7L0 6l-6.2 3.5 1.2-7-5-5 7-1z'

/** The two players and their points. `winner` has the last point, or the round. The slot lies between them. */
const { match, winner } = defineProps<{ match: MatchView<DrawDetail>; winner: number | null }>()
const needed = computed(() => match.detail.pointsToWin)
const moodOf = (player: number) => (winner === null ? 'grim' : winner === player ? 'won' : 'lost')
</script>

<template>
  <div class="sticker stand-off">
    <DesertScene />
    <slot name="behind" />
    <div v-for="({ id, score }, player) in match.players" :key="id" class="corner" :class="id">
      <div
        class="row stars"
        role="img"
        :aria-label="t('draw.points', { name: nameOf(match, player), score, count: needed })"
      >
        <svg
          v-for="point in needed"
          :key="point"
          class="inked"
          :class="{ won: point <= score }"
          viewBox="-12 -12 24 24"
        >
          <path
            :d="STAR"
            :fill="point <= score ? colourOf(player) : '#ffffff40'"
            stroke-width="1.6"
          />
        </svg>
      </div>
      <PointToWin
        v-if="match.phase === 'playing' && score === needed - 1"
        class="point"
        :match="match"
        :player="player"
      />
      <DuellistArt
        class="duellist"
        :class="moodOf(player)"
        :player="player"
        :mood="moodOf(player)"
      />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.stand-off {
  container-type: size;
  position: relative;
  overflow: hidden;
}
.corner {
  --away: -1;
  position: absolute;
  inset: 0 auto 0 0;
  width: 29%;
}
.corner.p2 {
  --away: 1;
  inset: 0 0 0 auto;
}
.stars {
  justify-content: center;
  gap: 0.1rem;
  padding: 0.5rem;
}
.stars svg {
  width: 3.1rem;
}
.stars .won {
  filter: drop-shadow(0 0 0.12rem var(--white));
  animation: pop 400ms cubic-bezier(0.3, 2.4, 0.5, 1);
}
.point {
  width: fit-content;
  margin-inline: auto;
}
.duellist {
  position: absolute;
  bottom: 7cqh;
  left: 8%;
  width: 84%;
  height: min(52cqh, 30cqw);
  transform-origin: 50% 95%;
  transition: transform 260ms cubic-bezier(0.3, 1.6, 0.5, 1);
  will-change: transform;
}
.duellist.won {
  transform: scale(1.08);
}
.duellist.lost {
  transform: rotate(calc(var(--away) * 14deg)) scale(0.92);
}
@media (orientation: portrait) {
  .corner {
    width: 50%;
  }
  .duellist {
    bottom: 3.6rem;
    left: 6%;
    width: 66%;
    height: 22cqh;
  }
  .p2 .duellist {
    left: 28%;
  }
}
</style>
