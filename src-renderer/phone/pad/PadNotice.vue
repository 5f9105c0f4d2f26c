<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<template>
  <div class="row pad-notice">
    <div class="art"><slot name="art" /></div>
    <div class="words">
      <h1 class="headline" aria-live="polite">{{ title }}</h1>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.pad-notice {
  justify-content: center;
  gap: 2.5rem;
  font-size: 2.4rem;
  text-align: center;
}
.art {
  display: grid;
  flex: none;
  grid-template: 22rem / 22rem;
}
.art > :deep(svg) {
  width: 100%;
  height: 100%;
}
.words {
  display: flex;
  flex-direction: column;
  gap: var(--space-l);
  width: 36rem;
  min-height: 0;
  max-height: 100%;
}
h1 {
  font-size: 4.6rem;
  overflow-wrap: anywhere;
}
@media (orientation: portrait) {
  .pad-notice {
    flex-direction: column;
  }
}
</style>
