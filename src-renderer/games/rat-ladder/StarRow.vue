<script setup lang="ts">
import { t } from '../../ui'

defineProps<{ stars: number }>()
</script>

<template>
  <svg
    class="inked"
    viewBox="0 0 120 40"
    role="img"
    :aria-label="t('ladder.stars', { count: stars })"
  >
    <path
      v-for="star in 3"
      :key="star"
      :d="`M${star * 40 - 20} 3l5.5 11.5 12.5 1.5-9 9 2 12.5-11-6-11 6 2-12.5-9-9 12.5-1.5z`"
      :fill="star <= stars ? 'var(--yellow)' : 'none'"
      :stroke-dasharray="star <= stars ? undefined : '2 5'"
    />
  </svg>
</template>
