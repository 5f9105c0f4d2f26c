<script setup lang="ts">
import RatMascot from '../rat-maze/RatMascot.vue'
</script>

<template>
  <svg class="inked" viewBox="0 0 200 160" aria-hidden="true">
    <g
      v-for="[colour, width] in [
        ['var(--ink)', 13],
        ['var(--fur)', 7],
      ]"
      :key="colour"
      :stroke="`${colour}`"
      :stroke-width="width"
      fill="none"
    >
      <path d="M132 152l14-128m22 128 14-128M136 126h34m-31-27h34m-31-27h34m-31-27h34" />
    </g>
    <path d="M164 0l5 10 11 1.5-8 8 2 11-10-5.5-10 5.5 2-11-8-8 11-1.5z" fill="var(--yellow)" />
    <RatMascot x="0" y="14" width="140" height="144" />
  </svg>
</template>
