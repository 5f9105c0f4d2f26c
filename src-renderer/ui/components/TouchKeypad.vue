<script setup lang="ts">
import { DIGITS, type Key } from '../../../src-main/protocol/parts'
import { onPress } from '../input/taps'
import { t } from '../words'
import KeyCap from './KeyCap.vue'

const emit = defineEmits<{ key: [key: Key] }>()
</script>

<template>
  <div class="keypad" data-repeats>
    <button
      v-for="digit in DIGITS.slice(1)"
      :key="digit"
      type="button"
      v-on="onPress(() => emit('key', digit))"
    >
      {{ digit }}
    </button>
    <button type="button" class="word delete" v-on="onPress(() => emit('key', 'back'))">
      {{ t('keypad.delete') }}<KeyCap aria-hidden="true">{{ t('keys.back') }}</KeyCap>
    </button>
    <button type="button" v-on="onPress(() => emit('key', '0'))">0</button>
    <button type="button" class="word submit" v-on="onPress(() => emit('key', 'enter'))">
      {{ t('keypad.submit') }}<KeyCap aria-hidden="true">{{ t('keys.enter') }}</KeyCap>
    </button>
  </div>
</template>

<style scoped>
.keypad {
  display: grid;
  grid-template: repeat(4, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
  gap: 0.75rem 0.4rem;
  touch-action: none;
}
button {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.2rem;
  border: var(--line);
  border-radius: var(--radius-l);
  background: var(--paper);
  box-shadow: var(--gloss), var(--drop);
  color: var(--ink);
  font: 400 3rem / 1 var(--font-display);
}
button:active {
  box-shadow: var(--gloss);
  translate: 0 0.35rem;
}
.word {
  font-size: 1.4rem;
}
.word kbd {
  font-size: 0.8rem;
}
.delete {
  background: var(--orange);
}
.submit {
  background: var(--good);
}
</style>
