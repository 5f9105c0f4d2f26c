<script setup lang="ts">
import type { Outfit } from './looks'

defineProps<{ outfit: Outfit }>()
</script>

<template>
  <g>
    <path
      v-show="outfit === 'tuft' || outfit === 'specs'"
      d="M88 31q-8-9-5-15 8 2 12 10 0-13 9-17 3 8 1 17 6-7 14-6-1 7-7 11"
      fill="var(--fur)"
    />
    <g v-show="outfit === 'miner'" fill="var(--yellow)">
      <path d="M58 46c0-44 84-44 84 0z" />
      <rect x="51" y="42" width="98" height="9" rx="4.5" />
      <circle cx="100" cy="28" r="11" fill="var(--orange)" />
      <circle cx="100" cy="28" r="6" fill="var(--white)" stroke-width="2" />
    </g>
    <g v-show="outfit === 'bow'" fill="var(--violet)" transform="rotate(20 120 32)">
      <path d="M120 32C90 4 90 58 120 32c30-28 30 26 0 0z" />
      <circle cx="120" cy="32" r="6" />
    </g>
    <g v-show="outfit === 'party'" transform="rotate(-14 100 70)">
      <path d="M80 37l20-31 20 31q-20 9-40 0z" fill="var(--cyan)" />
      <path d="M95 21l13 5m-19 5 14 5" stroke="var(--white)" />
      <circle cx="100" cy="7" r="5.5" fill="var(--red)" />
    </g>
    <g v-show="outfit === 'specs'" fill="none">
      <path d="M53 66h13m68 0h13M98 67h4" />
      <g v-for="x in [82, 118]" :key="x">
        <circle :cx="x" cy="69" r="16" stroke-width="7" />
        <circle :cx="x" cy="69" r="16" stroke="var(--cyan)" />
      </g>
    </g>
    <g v-show="outfit === 'crown'">
      <path d="M74 38l-6-28 18 12 14-18 14 18 18-12-6 28q-26 7-52 0z" fill="var(--yellow)" />
      <circle cx="100" cy="28" r="4.5" fill="var(--red)" stroke-width="2" />
    </g>
  </g>
</template>
