<script setup lang="ts">
import type { RaceView } from '../../../src-main/protocol/pads'
import MarkArt from '../../games/mind-solve/MarkArt.vue'
import { t } from '../../ui'

defineProps<{ top: RaceView['top'] }>()
</script>

<template>
  <ol class="abreast" :aria-label="t('pads.top')">
    <li v-for="({ name, score }, place) in top" :key="place" class="stack well">
      <MarkArt mark="star" /><span class="one-line">{{ name }}</span
      ><b>{{ score }}</b>
    </li>
  </ol>
</template>

<style scoped>
ol {
  gap: var(--space-s);
  min-height: 3.4rem;
}
li {
  grid-template-columns: 2.2rem minmax(0, 1fr) auto;
  align-items: center;
  padding: 0.3rem var(--space-m);
  font: 400 1.6rem var(--font-display);
}
b {
  color: var(--yellow);
  font-weight: inherit;
}
</style>
