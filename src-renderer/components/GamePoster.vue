<script setup lang="ts">
import type { GameScreens } from '../games/game-screens'

defineProps<{ game: GameScreens }>()
</script>

<template>
  <span class="poster" aria-hidden="true"><component :is="game.Mascot" class="mascot" /></span>
</template>

<style scoped>
.poster {
  position: relative;
  display: block;
  overflow: hidden;
  background:
    repeating-conic-gradient(at 50% 60%, #fff3 0 12deg, transparent 0 24deg), var(--accent);
}
.mascot {
  position: absolute;
  inset: 8%;
  width: 84%;
  height: 84%;
}
</style>
