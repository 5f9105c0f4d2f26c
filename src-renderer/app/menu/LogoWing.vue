<script setup lang="ts">
defineProps<{ wire: string; leds: string[] }>()
const WIRE = 'M300 34C262 34 268 84 228 84H48C8 84 4 30 30 30c24 0 16 44-22 40'
</script>

<template>
  <svg class="inked" viewBox="0 0 300 100" preserveAspectRatio="xMaxYMid" aria-hidden="true">
    <g
      v-for="(colour, index) in leds"
      :key="index"
      :transform="`translate(${88 + index * 58} 52) rotate(${index * 7 - 9})`"
    >
      <path d="M-6 8v22M6 8v22" stroke-width="7" />
      <path d="M-6 8v22M6 8v22" stroke="var(--mist)" stroke-width="2.5" />
      <path
        class="rays"
        d="M0-38v-9M-19-31l-6-7M19-31l6-7"
        :stroke="colour"
        stroke-width="4"
        :style="{ animationDelay: `${index * 250}ms` }"
      />
      <path d="M-15 6v-20a15 15 0 0 1 30 0V6z" :fill="colour" />
      <rect x="-19" y="4" width="38" height="8" rx="3" :fill="colour" />
      <path d="M-8-6v-8q0-6 5-8" fill="none" stroke="var(--white)" stroke-width="3.5" />
    </g>
    <path :d="WIRE" fill="none" stroke-width="13" />
    <path :d="WIRE" fill="none" :stroke="wire" stroke-width="7" />
    <rect x="-6" y="61" width="20" height="16" rx="4" fill="var(--paper)" />
  </svg>
</template>

<style scoped>
.rays {
  animation: twinkle 1.5s var(--idle-loops);
}
@keyframes twinkle {
  50% {
    opacity: 0;
  }
}
</style>
