<script setup lang="ts">
import { t } from '../../ui'

defineProps<{ sounding: boolean }>()
</script>

<template>
  <svg
    class="inked"
    viewBox="-38 -28 76 56"
    role="img"
    :aria-label="t('panel.buzzer', { sounding })"
  >
    <path d="M-8 16v10m16-10v10" stroke="var(--slate)" />
    <circle r="21" :fill="sounding ? 'var(--orange)' : 'var(--slate)'" />
    <circle r="13" fill="#0003" stroke-width="1.5" />
    <circle r="4" fill="var(--yellow)" stroke-width="2" />
    <path d="M-16-6a17 17 0 0 1 11-10" fill="none" stroke="#fff9" stroke-width="2.5" />
    <path
      v-if="sounding"
      d="M27-8q4 8 0 16m6-23q8 15 0 30M-27-8q-4 8 0 16m-6-23q-8 15 0 30"
      fill="none"
    />
  </svg>
</template>

<style scoped>
svg {
  height: 3.1rem;
}
</style>
