<script setup lang="ts">
defineProps<{ tone?: 'good' | 'bad' | 'warning' }>()
</script>

<template>
  <p class="sticker notice" :class="tone"><slot /></p>
</template>

<style scoped>
.notice {
  padding: 0.35em 0.8em;
  font-weight: 600;
  text-align: center;
  overflow-wrap: anywhere;
}
.good {
  background: var(--good);
}
.bad {
  background: var(--bad);
}
.warning {
  background: var(--yellow);
}
</style>
