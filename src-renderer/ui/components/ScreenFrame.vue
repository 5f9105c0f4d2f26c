<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<template>
  <div class="frame">
    <h1 class="headline one-line" aria-live="polite">{{ title }}</h1>
    <div class="fill"><slot /></div>
    <footer class="cluster"><slot name="actions" /></footer>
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
footer {
  align-items: center;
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
