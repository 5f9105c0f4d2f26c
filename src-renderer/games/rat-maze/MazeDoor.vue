<script setup lang="ts">
defineProps<{ side: 'left' | 'right'; row: number }>()
</script>

<template>
  <div class="door" :class="side" :style="{ '--row': row }">
    <b><slot /></b>
    <svg class="inked" viewBox="0 0 40 36" aria-hidden="true">
      <path d="M4 11h15V3l17 15-17 15v-8H4z" fill="var(--yellow)" />
    </svg>
  </div>
</template>

<style scoped>
.door {
  position: absolute;
  top: calc((var(--row) + 0.5) * 100% / var(--rows) - 4.2em);
  display: grid;
  grid-template-rows: 2.6em 2.8em;
  justify-items: center;
  width: var(--doorway);
  height: 8.4em;
  padding-top: 0.1em;
  border-block: 0.35em solid var(--ink);
  background: var(--paper-shade);
}
.left {
  right: 100%;
}
/* The finishing line. */
.right {
  left: 100%;
  background:
    repeating-conic-gradient(var(--ink) 0 25%, var(--white) 0 50%) 0 100% / 1.8em 1.8em repeat-x,
    var(--paper-shade);
}
b {
  font: 400 2.1em / 1.2 var(--font-display);
}
svg {
  height: 100%;
}
</style>
