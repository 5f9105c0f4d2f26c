<script setup lang="ts">
import type { DrawDetail } from '../../../src-main/games/quick-draw/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { t } from '../../ui'
import StandOff from './StandOff.vue'

defineProps<{ match: MatchView<DrawDetail>; winner: number | null }>()
</script>

<template>
  <StandOff :match="match" :winner="winner">
    <div class="centred tally">
      <p class="headline">{{ match.players.map(({ score }) => score).join(' – ') }}</p>
      <p v-if="match.detail.closestMs !== null" class="sticker">
        {{ t('draw.closest', { ms: match.detail.closestMs }) }}
      </p>
    </div>
  </StandOff>
</template>

<style scoped>
.tally {
  position: absolute;
  inset: 0;
  gap: var(--space-m);
}
.headline {
  font-size: 7rem;
  animation: pop 450ms cubic-bezier(0.3, 2.4, 0.5, 1);
}
.sticker {
  padding: 0.3rem 1rem;
  font: 400 var(--text-l) var(--font-display);
}
@media (orientation: portrait) {
  .tally {
    bottom: 30%;
  }
}
</style>
