<script setup lang="ts">
defineProps<{ mark: 'right' | 'wrong' | 'star' }>()
</script>

<template>
  <svg class="inked" viewBox="0 0 60 60" aria-hidden="true">
    <template v-if="mark === 'right'">
      <circle cx="30" cy="30" r="27" fill="var(--good)" />
      <path d="m17 31 9 10 17-21" fill="none" stroke-width="8" />
    </template>
    <template v-else-if="mark === 'wrong'">
      <rect x="4" y="4" width="52" height="52" rx="7" fill="var(--bad)" />
      <path d="m19 19 22 22m0-22L19 41" stroke-width="8" />
    </template>
    <path v-else d="m30 3 8 18 20 2-15 13 4 20-17-10-17 10 4-20L2 23l20-2z" fill="var(--yellow)" />
  </svg>
</template>
