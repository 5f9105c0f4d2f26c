<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<template>
  <div class="frame">
    <h1 class="headline one-line" aria-live="polite">{{ title }}</h1>
    <div class="body"><slot /></div>
    <footer><slot name="actions" /></footer>
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}
h1 {
  padding: 0.05em 0.2em 0.25em;
  text-align: center;
}
.body {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
footer {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-m);
  padding-top: 1.1rem;
}
@media (orientation: portrait) {
  h1 {
    font-size: 2.5rem;
  }
  footer {
    column-gap: var(--space-s);
  }
}
</style>
