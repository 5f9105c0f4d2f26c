<script setup lang="ts">
import { computed } from 'vue'
import { useArcade } from '../../app/stores/arcade'
import { useKeys } from '../input/keys'
import { t } from '../words'
import KeyCap from './KeyCap.vue'

const { shortcut, cap } = defineProps<{
  /** The key that presses it: `enter`, `escape`, a digit or a lower-case letter. */
  shortcut?: string
  /** Drawn on the button in place of the shortcut, for a key that something else binds. */
  cap?: string
  /** The one thing to do next on a screen. */
  primary?: boolean
  small?: boolean
}>()
const emit = defineEmits<{ click: [] }>()
const arcade = useArcade()
const drawn = computed(() => {
  // A kiosk's visitors have no keyboard.
  if (arcade.isVisitor) return undefined
  return shortcut === 'enter' || shortcut === 'escape'
    ? t(`keys.${shortcut}`)
    : shortcut?.toUpperCase()
})

if (shortcut) useKeys({ [shortcut]: () => emit('click') })
</script>

<template>
  <button type="button" class="arcade-button" :class="{ primary, small }" @click="emit('click')">
    <span class="one-line"><slot /></span>
    <KeyCap v-if="cap ?? drawn" aria-hidden="true">{{ cap ?? drawn }}</KeyCap>
  </button>
</template>

<style scoped>
.arcade-button {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 0.6em;
  min-height: max(3.1rem, var(--finger));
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
  min-height: max(3.6rem, var(--finger));
  background: var(--accent);
  font-size: var(--text-l);
}
.small {
  min-height: max(2.6rem, var(--finger));
  padding-inline: 0.8em;
  font-size: 1.15rem;
}
.arcade-button:is(:disabled, [aria-disabled='true']) {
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
