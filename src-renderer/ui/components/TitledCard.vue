<script setup lang="ts">
defineProps<{ title: string; badge?: string; plain?: boolean }>()
</script>

<template>
  <section class="headed sticker card" :aria-label="title">
    <header class="row" :class="{ plain }">
      <h2 class="one-line">{{ title }}</h2>
      <strong v-if="badge">{{ badge }}</strong>
    </header>
    <div class="fill body"><slot /></div>
  </section>
</template>

<style scoped>
.card {
  overflow: hidden;
}
header {
  justify-content: space-between;
  padding: 0.4rem var(--space-m);
  border-bottom: var(--line);
  background: var(--accent);
  box-shadow: var(--gloss);
}
.plain {
  background: var(--paper-shade);
}
strong {
  flex: none;
  padding: 0.15em 0.7em;
  border-radius: 1em;
  background: var(--ink);
  color: var(--yellow);
  rotate: -3deg;
}
.body {
  padding: 0.7rem var(--space-m);
}
</style>
