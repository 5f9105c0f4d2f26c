<script setup lang="ts">
defineProps<{ down?: boolean }>()
</script>

<template>
  <span class="dome" :class="{ down }"><slot /></span>
</template>

<style scoped>
/* Sized by font-size, and coloured by --accent. */
.dome {
  display: grid;
  flex: none;
  place-items: center;
  width: 2em;
  height: 2em;
  border: 0.11em solid var(--ink);
  border-radius: 50%;
  background: radial-gradient(ellipse 32% 18% at 38% 20%, #fffb 95%, transparent), var(--accent);
  box-shadow:
    inset 0 -0.2em 0 #0003,
    0 0.2em 0 var(--ink);
  color: var(--ink);
  font-family: var(--font-display);
  font-weight: 400;
  line-height: 1;
}
.down,
button:active > .dome {
  box-shadow: inset 0 0.2em 0 #0004;
  translate: 0 0.2em;
}
</style>
