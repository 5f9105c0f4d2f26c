<script setup lang="ts">
import type { MindOptions } from '../../../src-main/games/mind-solve/contract'
import HowToSteps from '../../components/HowToSteps.vue'
import KeyHint from '../../components/KeyHint.vue'
import { words as shellWords } from '../../words'
import { mindWords as words } from './words'

defineProps<{ options?: MindOptions }>()
</script>

<template>
  <HowToSteps :steps="options?.bonus ? [...words.steps, words.bonusStep] : words.steps">
    <KeyHint :keys="['0–9']">{{ words.type }}</KeyHint>
    <KeyHint :keys="[shellWords.keys.enter]">{{ words.submit }}</KeyHint>
    <KeyHint :keys="[shellWords.keys.back]">{{ words.delete }}</KeyHint>
  </HowToSteps>
</template>
