<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { DIGITS } from '../../../src-main/protocol/parts'
import { useArcade } from '../../app/stores/arcade'
import { digitsIn, each, t, useKeys } from '../../ui'

/** The digits live in the host, so that the cabinet's keypad and a reload share them. */
const { entry } = defineProps<{ entry: string }>()
const arcade = useArcade()
const field = useTemplateRef<HTMLInputElement>('field')
const focus = () => field.value?.focus()

/** Takes digits that arrive without a key press: from an input method, dictation or a paste. */
function take(text: string | null) {
  for (const digit of digitsIn(text ?? '')) void arcade.key(digit)
  if (field.value) field.value.value = entry
}

function onInput(event: Event) {
  if (!(event instanceof InputEvent) || event.isComposing) return
  if (event.inputType === 'deleteContentBackward') void arcade.key('back')
  take(event.data)
}

onMounted(focus)
useKeys(each([...DIGITS, 'enter', 'back'], arcade.key))
</script>

<template>
  <input
    ref="field"
    class="well"
    type="text"
    inputmode="none"
    placeholder="?"
    autocomplete="off"
    :aria-label="t('mind.answer')"
    :value="entry"
    @input="onInput"
    @compositionend="take($event.data)"
    @blur="focus"
  />
</template>

<style scoped>
input {
  width: 100%;
  height: 5.6rem;
  outline: 0;
  color: var(--yellow);
  font: 400 3.6rem var(--font-segments);
  text-align: center;
  caret-color: var(--yellow);
}
input::placeholder {
  color: var(--mist);
  font-family: var(--font-display);
}
input:placeholder-shown {
  caret-color: transparent;
}
</style>
