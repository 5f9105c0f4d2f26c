<script setup lang="ts">
import type { Key } from '../../../src-main/protocol/parts'
import { useArcade } from '../../app/stores/arcade'
import { t } from '../../ui'

defineProps<{ down: Key | null }>()
const arcade = useArcade()

const LAYOUT: Key[] = ['1', '2', '3', '4', '5', 'back', '6', '7', '8', '9', '0', 'enter']
const FACES: Partial<Record<Key, string>> = { back: '*', enter: '#' }
</script>

<template>
  <div class="keypad">
    <button
      v-for="key in LAYOUT"
      :key="key"
      type="button"
      tabindex="-1"
      :class="{ down: key === down, command: key in FACES }"
      :aria-label="t('panel.key', { face: FACES[key] ?? key })"
      @click="arcade.key(key)"
    >
      {{ FACES[key] ?? key }}
    </button>
  </div>
</template>

<style scoped>
.keypad {
  display: grid;
  grid-template: repeat(2, 1.45rem) / repeat(6, 1.9rem);
  gap: 0.13rem;
  padding: 0.15rem;
  border-radius: var(--radius-s);
  background: var(--ink);
}
button {
  border-radius: 0.35rem;
  background: var(--cyan);
  box-shadow:
    inset 0 0.12rem 0 #fff8,
    inset 0 -0.16rem 0 #0003;
  font: 400 1rem / 1 var(--font-display);
}
.command {
  background: var(--red);
}
.down,
button:active {
  background: var(--white);
}
@media (width < 900px), (height < 560px) {
  .keypad {
    grid-template: var(--finger) / repeat(12, var(--finger));
  }
}
</style>
