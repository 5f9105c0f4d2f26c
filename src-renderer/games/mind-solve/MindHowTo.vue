<script setup lang="ts">
import { computed } from 'vue'
import type { MindOptions } from '../../../src-main/games/mind-solve/contract'
import { useArcade } from '../../app/stores/arcade'
import HowToSteps from '../../ui/components/HowToSteps.vue'
import KeyHint from '../../ui/components/KeyHint.vue'
import { words as shellWords } from '../../words'
import { mindWords as words } from './words'

const { options } = defineProps<{ options?: MindOptions }>()
const arcade = useArcade()
const isPicking = computed(() => options?.choices ?? arcade.isKiosk)
const steps = computed(() => {
  if (options?.mode === 'tables-check') return words.checkSteps
  if (options?.mode === 'untimed')
    return [...words.steps.slice(0, -1), words.untimedStep(options.questions)]
  return options?.bonus ? [...words.steps, words.bonusStep] : words.steps
})
</script>

<template>
  <HowToSteps v-if="isPicking" :steps="[words.pickStep, ...steps.slice(1)]">
    <KeyHint :keys="['1', '2', '3']">{{ words.pick }}</KeyHint>
  </HowToSteps>
  <HowToSteps v-else :steps="steps">
    <KeyHint :keys="['0–9']">{{ words.type }}</KeyHint>
    <KeyHint :keys="[shellWords.keys.enter]">{{ words.submit }}</KeyHint>
    <KeyHint :keys="[shellWords.keys.back]">{{ words.delete }}</KeyHint>
  </HowToSteps>
</template>
