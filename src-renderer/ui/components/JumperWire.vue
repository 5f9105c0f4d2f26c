<script setup lang="ts">
defineProps<{ colour: string }>()
const WIRE = 'M10 42C30 -8 70 2 100 24S170 50 190 14'
</script>

<template>
  <svg class="inked" viewBox="0 0 200 56" fill="none" aria-hidden="true">
    <path :d="WIRE" stroke-width="11" />
    <path :d="WIRE" :stroke="colour" stroke-width="5.5" />
    <rect x="3" y="35" width="14" height="16" rx="3" fill="var(--paper)" />
    <rect x="183" y="5" width="14" height="16" rx="3" fill="var(--paper)" />
  </svg>
</template>
