<script setup lang="ts">
import type { MindDetail } from '../../../src-main/games/mind-solve/contract'
import { t } from '../../ui'

defineProps<{ relay: NonNullable<MindDetail['relay']> }>()
</script>

<template>
  <div class="loose-stack baton">
    <p :key="relay.now" class="row sticker now">
      <small>{{ t('mind.upNow') }}</small>
      <bdi class="one-line" data-testid="relay-now">{{ relay.now }}</bdi>
    </p>
    <p class="row sticker next">
      <small>{{ t('mind.upNext') }}</small>
      <bdi class="one-line" data-testid="relay-next">{{ relay.next }}</bdi>
    </p>
  </div>
</template>

<style scoped>
.baton {
  grid-template-columns: minmax(0, 1fr) min(19rem, 40%);
}
p {
  justify-content: center;
  gap: 0.7rem;
  padding: 0 var(--space-m);
  font: 400 1.9rem / 1.3 var(--font-display);
}
small {
  flex: none;
  font-size: 1.2rem;
}
.now {
  background: var(--yellow);
  font-size: 3rem;
  animation: pop var(--spring);
}
@media (orientation: portrait) {
  .baton {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
