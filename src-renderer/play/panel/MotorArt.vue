<script setup lang="ts">
defineProps<{ spinning?: boolean }>()
</script>

<template>
  <span class="motor" :class="{ spinning }">
    <svg class="inked" viewBox="-20 -20 40 40" aria-hidden="true">
      <circle r="17" :fill="spinning ? 'var(--yellow)' : 'var(--slate)'" />
      <path
        v-for="degrees in [0, 90, 180, 270]"
        :key="degrees"
        d="M0 0V-17C11-16 12-5 0 0z"
        :transform="`rotate(${degrees})`"
        :fill="spinning ? 'var(--red)' : 'var(--mist)'"
        stroke-width="2"
      />
      <circle r="3.5" fill="var(--white)" stroke-width="2" />
      <!-- These arcs show that the motor spins even when reduced motion stops the animation. -->
      <circle v-if="spinning" r="22.5" fill="none" pathLength="6" stroke-dasharray="1" />
    </svg>
  </span>
</template>

<style scoped>
.motor {
  display: block;
  aspect-ratio: 1;
}
.spinning {
  animation: spin 400ms linear infinite;
}
</style>
