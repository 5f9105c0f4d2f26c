<script setup lang="ts">
import { ref } from 'vue'
import { DIGITS, isDigit, type Key } from '../../../src-main/protocol/parts'
import { MAX_PIN_DIGITS, MIN_PIN_DIGITS } from '../../../src-main/protocol/pin'
import TouchKeypad from '../components/TouchKeypad.vue'
import { each, useKeys } from '../input/keys'
import { t } from '../words'

defineProps<{ title: string; advice: string }>()
const emit = defineEmits<{ pin: [pin: string] }>()
const digits = ref('')

function type(key: Key) {
  if (isDigit(key)) digits.value = (digits.value + key).slice(0, MAX_PIN_DIGITS)
  else if (key === 'back') digits.value = digits.value.slice(0, -1)
  else if (digits.value.length >= MIN_PIN_DIGITS) {
    emit('pin', digits.value)
    digits.value = ''
  }
}

useKeys(each([...DIGITS, 'back', 'enter'], type))
</script>

<template>
  <div class="abreast pin-pad">
    <div class="sticker centred">
      <h1>{{ title }}</h1>
      <p class="well dots" role="img" :aria-label="t('pin.typed', { digits: digits.length })">
        <span
          v-for="place in Math.max(MIN_PIN_DIGITS, digits.length)"
          :key="place"
          :class="{ typed: place <= digits.length }"
        />
      </p>
      <p role="status">{{ advice }}</p>
      <div class="actions"><slot /></div>
    </div>
    <TouchKeypad @key="type" />
  </div>
</template>

<style scoped>
h1 {
  font-size: 2.6rem;
}
.dots,
.actions {
  display: flex;
  gap: var(--space-m);
}
.dots {
  padding: var(--space-m);
}
.dots span {
  width: 1.6rem;
  height: 1.6rem;
  border: 0.2rem solid var(--mist);
  border-radius: 50%;
}
.dots .typed {
  background: var(--white);
}
</style>
