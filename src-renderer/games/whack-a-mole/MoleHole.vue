<script setup lang="ts">
import { computed } from 'vue'
import type { WhackDetail } from '../../../src-main/games/whack-a-mole/contract'
import type { Button } from '../../../src-main/protocol/parts'
import DomeButton from '../../components/DomeButton.vue'
import NoticeBanner from '../../components/NoticeBanner.vue'
import MoleArt from './MoleArt.vue'
import { whackWords as words } from './words'

const { hole, detail } = defineProps<{ hole: Button; detail: WhackDetail; pressed?: boolean }>()
const up = computed(() => detail.mole?.hole === hole)
const verdict = computed(() => (detail.outcome?.hole === hole ? detail.outcome.verdict : null))
</script>

<template>
  <button
    type="button"
    tabindex="-1"
    class="hole"
    :class="{ up }"
    :aria-label="words.hole(hole, up)"
  >
    <MoleArt class="art" :mole="up ? 'up' : verdict === 'hit' ? 'dizzy' : 'down'" />
    <DomeButton class="button" :down="pressed">{{ hole }}</DomeButton>
    <NoticeBanner v-if="verdict" class="verdict" :tone="verdict === 'hit' ? 'good' : 'bad'">{{
      words.verdicts[verdict]
    }}</NoticeBanner>
  </button>
</template>

<style scoped>
.hole {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  place-items: center;
  padding: var(--space-m) var(--space-m) 1.1rem;
  touch-action: none;
}
.up {
  --accent: var(--yellow);
  background: radial-gradient(closest-side, var(--yellow) 45%, transparent);
}
.art {
  width: 100%;
  height: 100%;
}
.button {
  font-size: 2.3rem;
}
.verdict {
  position: absolute;
  top: 6%;
  font: 400 2.2rem var(--font-display);
  rotate: -4deg;
}
@media (orientation: portrait) {
  .hole {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 9rem;
  }
}
</style>
