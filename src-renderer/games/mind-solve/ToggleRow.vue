<script setup lang="ts" generic="Value extends string | number">
import { useId } from 'vue'

defineProps<{ label: string; values: readonly Value[] }>()
const chosen = defineModel<Value[]>({ required: true })
const id = useId()
</script>

<template>
  <div class="row" role="group" :aria-labelledby="id">
    <h2 :id="id">{{ label }}</h2>
    <div>
      <label v-for="value in values" :key="value">
        <input v-model="chosen" type="checkbox" :value="value" />{{ value }}
      </label>
    </div>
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
.row div {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0.3rem;
}
label {
  position: relative;
  display: grid;
  flex: 1 0 2.4rem;
  place-items: center;
  height: 2.8rem;
  border: var(--line-thin);
  border-radius: 0.9rem;
  background: var(--white);
  font: 400 1.7rem / 1 var(--font-display);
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
