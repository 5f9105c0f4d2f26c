<script setup lang="ts">
import { computed } from 'vue'
import type { MazeOptions } from '../../../src-main/games/rat-maze/contract'
import HowToSteps from '../../ui/components/HowToSteps.vue'
import KeyHint from '../../ui/components/KeyHint.vue'
import { mazeWords as words } from './words'

const { options } = defineProps<{ options?: MazeOptions }>()
const steps = computed(() =>
  options?.ends === 'free' ? words.steps.with(0, words.freeFirstStep) : words.steps,
)
</script>

<template>
  <HowToSteps :steps="steps">
    <KeyHint :keys="words.moveKeys">{{ words.move }}</KeyHint>
    <KeyHint :keys="['0']">{{ words.finish }}</KeyHint>
  </HowToSteps>
</template>
