<script setup lang="ts">
import { useId } from 'vue'
import type { Choice, ChoiceValue } from '../games/game-screens'

defineProps<{ label: string; choices: Choice[] }>()
const chosen = defineModel<ChoiceValue>()
const id = useId()
</script>

<template>
  <div class="row" role="radiogroup" :aria-labelledby="id">
    <h2 :id="id">{{ label }}</h2>
    <label v-for="choice in choices" :key="choice.label">
      <input v-model="chosen" type="radio" :name="id" :value="choice.value" />
      {{ choice.label }}
    </label>
  </div>
</template>

<style scoped>
.row {
  display: flex;
  align-items: center;
  gap: var(--space-s);
}
h2 {
  flex: 0 0 8.5rem;
  font-size: 1.5rem;
}
label {
  position: relative;
  display: grid;
  flex: 1;
  place-items: center;
  height: 3.3rem;
  border: var(--line-thin);
  border-radius: 0.9rem;
  background: var(--white);
  font-weight: 600;
  text-align: center;
}
label:has(:checked) {
  border: var(--line);
  background: var(--accent);
  box-shadow:
    var(--gloss),
    0 0.25rem 0 var(--ink);
}
label:has(:focus-visible) {
  outline: 0.2rem dashed var(--ink);
  outline-offset: 0.2rem;
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}
</style>
