<script setup lang="ts">
import { t } from '../../ui'
import PaneerArt from './PaneerArt.vue'

defineProps<{ count: number }>()
</script>

<template>
  <p class="row count"><PaneerArt />{{ t('maze.eaten', { count }) }}</p>
</template>

<style scoped>
.count {
  justify-content: center;
  gap: 0.3em;
  font-family: var(--font-display);
  font-weight: 400;
  white-space: nowrap;
}
svg {
  flex: none;
  width: 1.2em;
}
</style>
