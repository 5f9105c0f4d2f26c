<script setup lang="ts">
import type { WhackDetail, WhackOptions } from '../../../src-main/games/whack-a-mole/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import SegmentDigits from '../../ui/components/SegmentDigits.vue'
import { whackWords as words } from './words'

defineProps<{ match: MatchView<WhackDetail, WhackOptions> }>()
</script>

<template>
  <p class="well">
    <template v-if="match.detail.lives !== null">
      {{ words.survival.lives }} <SegmentDigits :value="match.detail.lives" />
      <span>{{ words.survival.window(match.detail.windowMs) }}</span>
    </template>
    <template v-else>
      {{ words.lab.trial(match.detail.trial ?? 1, match.options.trials) }}
      <span>{{ words.lab.wait }}</span>
    </template>
  </p>
</template>

<style scoped>
p {
  display: flex;
  align-items: center;
  gap: var(--space-m);
  min-height: 3.8rem;
  padding: 0 var(--space-m);
  font: 400 var(--text-l) var(--font-display);
}
span:last-child {
  margin-left: auto;
  color: var(--mist);
  font: 500 var(--text-m) var(--font-text);
}
</style>
