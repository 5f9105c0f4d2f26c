<script setup lang="ts">
import PaneerArt from './PaneerArt.vue'
import { mazeWords as words } from './words'

defineProps<{ count: number }>()
</script>

<template>
  <p class="count"><PaneerArt />{{ words.eaten(count) }}</p>
</template>

<style scoped>
.count {
  display: flex;
  align-items: center;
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
