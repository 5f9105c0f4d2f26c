<script setup lang="ts">
import type { Standing } from '../../../src-main/protocol/reports'

defineProps<{ standing: Standing }>()

const SYMBOLS: Record<Standing, string> = {
  fluent: 'M6 10.5l3 3 5-6.5',
  slow: 'M10 4.5a5.5 5.5 0 1 0 .01 0M10 7.5v3h2.2',
  shaky: 'M4 12l3-4 3 4 3-4 3 4',
  missed: 'M6 6l8 8M14 6l-8 8',
}
</script>

<template>
  <!-- A drawing, not a background, because printers drop backgrounds. -->
  <svg :class="standing" viewBox="0 0 20 20" aria-hidden="true">
    <rect x="-40" y="-40" width="100" height="100" />
    <path :d="SYMBOLS[standing]" />
  </svg>
</template>

<style scoped>
svg {
  width: 1.3em;
  height: 1.3em;
  border-radius: 0.2em;
}
path {
  fill: none;
  stroke: var(--ink);
  stroke-width: 1.7;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.fluent {
  fill: var(--standing-fluent, var(--green));
}
.slow {
  fill: var(--standing-slow, var(--yellow));
}
.shaky {
  fill: var(--standing-shaky, var(--orange));
}
.missed {
  fill: var(--standing-missed, color-mix(in srgb, var(--red) 55%, black));
}
.missed path {
  stroke: var(--white);
}
</style>
