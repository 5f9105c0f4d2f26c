<script setup lang="ts">
import { useTemplateRef } from 'vue'
import type { GameScreens } from '../../games/game-screens'
import { useIdleReplay } from './idle-replay'

defineProps<{ game: GameScreens }>()
const plays = useIdleReplay(useTemplateRef<HTMLElement>('poster'))
</script>

<template>
  <span ref="poster" class="poster" aria-hidden="true"
    ><component :is="game.Mascot" :key="plays" class="mascot"
  /></span>
</template>

<style scoped>
.poster {
  position: relative;
  display: block;
  overflow: hidden;
  background:
    radial-gradient(closest-side at 50% 55%, #fff8, transparent),
    repeating-conic-gradient(at 50% 60%, #fff3 0 12deg, transparent 0 24deg), var(--accent);
}
/* Ignores the pointer: if it were redrawn between press and release, the click would be lost. */
.mascot {
  position: absolute;
  inset: 8%;
  width: 84%;
  height: 84%;
  pointer-events: none;
}
</style>
