<script setup lang="ts">
import KeyCap from './KeyCap.vue'

defineProps<{
  /** The shortcut key, drawn on the button. The caller binds it. */
  cap?: string
  /** The one thing to do next on a screen. */
  primary?: boolean
  small?: boolean
}>()
</script>

<template>
  <button type="button" class="arcade-button" :class="{ primary, small }">
    <span class="one-line"><slot /></span>
    <KeyCap v-if="cap" aria-hidden="true">{{ cap }}</KeyCap>
  </button>
</template>

<style scoped>
.arcade-button {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 0.6em;
  min-height: 3.1rem;
  padding: 0 1em 0.1em;
  border: var(--line);
  border-radius: 2rem;
  background: var(--paper);
  box-shadow: var(--gloss), var(--drop);
  color: var(--ink);
  font: 400 var(--text-m) / 1.3 var(--font-display);
  transition: translate 60ms;
}
.primary {
  min-height: 3.6rem;
  background: var(--accent);
  font-size: var(--text-l);
}
.small {
  min-height: 2.6rem;
  padding-inline: 0.8em;
  font-size: 1.15rem;
}
.arcade-button:disabled {
  opacity: 0.5;
}
.arcade-button:enabled:hover {
  filter: brightness(1.07);
}
.arcade-button:enabled:active {
  box-shadow: var(--gloss);
  translate: 0 0.35rem;
}
@media (orientation: portrait) {
  .arcade-button {
    gap: 0.4em;
    padding-inline: 0.7em;
  }
}
</style>
