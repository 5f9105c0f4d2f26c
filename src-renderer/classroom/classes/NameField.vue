<script setup lang="ts">
import { MAX_NAME_LENGTH } from '../../../src-main/protocol/play'

defineProps<{ label: string }>()
const name = defineModel<string>({ required: true })
</script>

<template>
  <input
    v-model="name"
    class="name-field"
    :aria-label="label"
    :maxlength="MAX_NAME_LENGTH"
    autocomplete="off"
    spellcheck="false"
    data-free-text
  />
</template>

<style scoped>
.name-field {
  min-height: max(2.6rem, var(--finger));
  padding: 0 0.7rem;
  border: var(--line-thin);
  border-radius: 0.8rem;
  background: var(--white);
  color: var(--ink);
}
.name-field::placeholder {
  color: var(--slate);
}
</style>
