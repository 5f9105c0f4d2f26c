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
      <svg v-if="choice.icon" class="inked" viewBox="0 0 24 24" fill="none" aria-hidden="true">
        <path :d="choice.icon" stroke-width="2.6" />
      </svg>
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
  flex: 0 0 6.6rem;
  font-size: 1.4rem;
}
label {
  position: relative;
  display: flex;
  flex: 1;
  flex-flow: row wrap;
  place-content: center;
  align-items: center;
  gap: 0.1rem 0.35rem;
  height: 100%;
  min-height: 2.8rem;
  line-height: 1;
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
svg {
  width: 1.5rem;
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
