<script setup lang="ts">
import { useId } from 'vue'
import type { Choice, ChoiceValue } from '../../games/game-screens'

defineProps<{ label: string; choices: Choice[] }>()
const chosen = defineModel<ChoiceValue>()
const id = useId()
</script>

<template>
  <div class="choice-row" role="radiogroup" :aria-labelledby="id">
    <h2 :id="id">{{ label }}</h2>
    <label v-for="choice in choices" :key="choice.label" class="row choice">
      <input v-model="chosen" type="radio" :name="id" :value="choice.value" />
      <svg v-if="choice.icon" class="inked" viewBox="0 0 24 24" fill="none" aria-hidden="true">
        <path :d="choice.icon" stroke-width="2.6" />
      </svg>
      {{ choice.label }}
    </label>
  </div>
</template>

<style scoped>
label {
  flex: 1;
  flex-flow: row wrap;
  place-content: center;
  gap: 0.1rem 0.35rem;
  align-self: stretch;
  padding-inline: 0.15rem;
  min-height: max(2.8rem, var(--finger));
  line-height: 1;
  font-weight: 600;
}
svg {
  width: 1.5rem;
}
</style>
