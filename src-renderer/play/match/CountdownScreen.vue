<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '../../../src-main/protocol/play'
import { useSecondsLeft } from '../../app/stores/seconds-left'
import type { GameScreens } from '../../games/game-screens'
import { SegmentDigits } from '../../ui'
import PlayerAvatar from './PlayerAvatar.vue'
import { getReady } from './players'

const LIGHTS = ['var(--green)', 'var(--yellow)', 'var(--red)']

const { match } = defineProps<{ match: MatchView; game: GameScreens }>()
const seconds = useSecondsLeft(() => match.countdownMs)
const count = computed(() => Math.max(1, seconds.value))
</script>

<template>
  <div class="countdown">
    <h1 class="headline one-line">{{ getReady(match) }}</h1>
    <PlayerAvatar class="figure" :player="match.turn" :cheering="count === 1" />
    <div :key="count" class="well dial" role="timer" :style="{ '--accent': LIGHTS[count - 1] }">
      <SegmentDigits :value="count" :places="1" />
    </div>
    <PlayerAvatar v-if="match.isAtOnce" class="figure" :player="1" :cheering="count === 1" />
    <div v-else class="figure" aria-hidden="true"><component :is="game.Mascot" /></div>
  </div>
</template>

<style scoped>
.countdown {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  place-items: center;
  align-content: center;
  gap: var(--space-l);
  text-align: center;
}
h1 {
  grid-column: 1 / -1;
  max-width: 100%;
  padding: 0.1em 0.2em 0.25em;
}
.figure {
  width: 15rem;
  height: 15rem;
  padding: 2rem;
  border-radius: 50%;
  background: var(--paper);
  box-shadow: 0 0.15rem 0 0.3rem var(--ink);
}
.figure > svg {
  width: 100%;
  height: 100%;
}
.dial {
  display: grid;
  place-items: center;
  width: 18rem;
  height: 18rem;
  margin-bottom: var(--space-l);
  border-radius: 50%;
  box-shadow:
    0 0 0 0.8rem var(--accent),
    0 0.2rem 0 1.2rem var(--ink);
  font-size: 11rem;
  animation: pop var(--spring);
}
@media (orientation: portrait) {
  .countdown {
    grid-template-columns: 1fr 1fr;
    row-gap: 3rem;
  }
  h1 {
    font-size: 2.5rem;
  }
  .dial {
    grid-area: 2 / 1 / 3 / 3;
    width: 23rem;
    height: 23rem;
    font-size: 14rem;
  }
}
</style>
