<script setup lang="ts">
import type { LadderOptions } from '../../../src-main/games/rat-ladder/contract'
import HowToSteps from '../../ui/components/HowToSteps.vue'
import KeyHint from '../../ui/components/KeyHint.vue'
import { words as shellWords } from '../../words'
import { ladderWords as words } from './words'

defineProps<{ options?: LadderOptions }>()
</script>

<template>
  <HowToSteps v-if="options?.watch" :steps="words.watchSteps">
    <KeyHint :keys="['↓']">{{ words.slower }}</KeyHint>
    <KeyHint :keys="['↑']">{{ words.faster }}</KeyHint>
    <KeyHint :keys="['→']">{{ words.oneStep }}</KeyHint>
  </HowToSteps>
  <HowToSteps v-else :steps="words.steps">
    <KeyHint :keys="[words.arrows]">{{ words.move }}</KeyHint>
    <KeyHint :keys="[shellWords.keys.enter]">{{ words.hint }}</KeyHint>
  </HowToSteps>
</template>
