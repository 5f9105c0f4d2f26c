<script setup lang="ts">
import { SegmentDigits } from '../../ui'
import PlayerAvatar from './PlayerAvatar.vue'
import { colourOf } from './players'

defineProps<{ player: number; label: string; score: number | null; cheering?: boolean }>()
</script>

<template>
  <div class="loose-stack sticker poster" :style="{ '--accent': colourOf(player) }">
    <PlayerAvatar class="avatar" :player="player" :cheering="cheering" />
    <div class="middle plaque">
      <p class="stack well">{{ label }} <SegmentDigits class="digits" :value="score" /></p>
      <!-- For a badge, such as a new high score. -->
      <slot />
    </div>
  </div>
</template>

<style scoped>
.poster {
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
  padding: var(--space-l);
  background:
    repeating-conic-gradient(at 28% 55%, #fff6 0 12deg, transparent 0 24deg),
    color-mix(in oklab, var(--accent) 55%, var(--paper));
}
.avatar {
  width: 100%;
  height: 100%;
}
.plaque {
  gap: var(--space-m);
}
p {
  justify-items: center;
  padding: var(--space-m);
  font: 400 1.5rem var(--font-display);
  animation: pop var(--spring);
}
.digits {
  font-size: 4.6rem;
}
</style>
