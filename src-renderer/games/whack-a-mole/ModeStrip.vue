<script setup lang="ts">
import type { WhackDetail, WhackOptions } from '../../../src-main/games/whack-a-mole/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { SegmentDigits, t } from '../../ui'

defineProps<{ match: MatchView<WhackDetail, WhackOptions> }>()
</script>

<template>
  <p class="row well">
    <template v-if="match.detail.lives !== null">
      {{ t('whack.survival.lives') }} <SegmentDigits :value="match.detail.lives" />
      <span>{{ t('whack.survival.window', { ms: match.detail.windowMs }) }}</span>
    </template>
    <template v-else>
      {{ t('whack.lab.trial', { trial: match.detail.trial ?? 1, trials: match.options.trials }) }}
      <span>{{ t('whack.lab.wait') }}</span>
    </template>
  </p>
</template>

<style scoped>
p {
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
