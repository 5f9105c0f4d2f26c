<script setup lang="ts">
import { SegmentDigits } from '../../ui'
import PlayerAvatar from './PlayerAvatar.vue'
import { colourOf } from './players'

defineProps<{ player: number; label: string; score: number; cheering?: boolean }>()
</script>

<template>
  <div class="sticker poster" :style="{ '--accent': colourOf(player) }">
    <PlayerAvatar class="avatar" :player="player" :cheering="cheering" />
    <div class="plaque">
      <p class="well">{{ label }} <SegmentDigits class="digits" :value="score" /></p>
      <!-- For a badge, such as a new high score. -->
      <slot />
    </div>
  </div>
</template>

<style scoped>
.poster {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
  gap: var(--space-m);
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
  display: grid;
  place-content: center;
  gap: var(--space-m);
}
p {
  display: grid;
  justify-items: center;
  gap: var(--space-s);
  padding: var(--space-m);
  font: 400 1.5rem var(--font-display);
  animation: pop var(--spring);
}
.digits {
  font-size: 4.6rem;
}
</style>
