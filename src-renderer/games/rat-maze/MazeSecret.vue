<script setup lang="ts">
import { t } from '../../ui'
import PaneerCount from './PaneerCount.vue'

defineProps<{ count?: number }>()
</script>

<template>
  <div class="fill secret">
    <svg class="inked" viewBox="0 0 160 104" aria-hidden="true">
      <path d="M8 14l48-8 48 8 48-8v84l-48 8-48-8-48 8z" fill="var(--cyan)" />
      <path d="M56 6l48 8v84l-48-8z" fill="var(--mist)" />
      <path d="M20 30h20v40h80V34h20v42" fill="none" stroke-dasharray="1 7" stroke-width="4" />
      <path d="M67 48V36a13 13 0 0 1 26 0v12" fill="none" stroke-width="11" />
      <path d="M67 48V36a13 13 0 0 1 26 0v12" fill="none" stroke-width="5" stroke="var(--white)" />
      <rect x="56" y="45" width="48" height="38" rx="8" fill="var(--yellow)" />
      <path d="M80 61v11" stroke-width="5" />
      <circle cx="80" cy="60" r="4" fill="var(--ink)" />
    </svg>
    <PaneerCount v-if="count !== undefined" :count="count" />
    <p>{{ t('maze.hidden') }}</p>
  </div>
</template>

<style scoped>
.secret {
  gap: var(--space-s);
  text-align: center;
}
.secret > svg {
  width: 100%;
  height: 100%;
}
.count {
  font-size: 2.6rem;
}
</style>
