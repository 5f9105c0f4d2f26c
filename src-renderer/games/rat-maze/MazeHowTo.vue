<script setup lang="ts">
import { computed } from 'vue'
import type { MazeOptions } from '../../../src-main/games/rat-maze/contract'
import { HowToSteps, KeyHint, t } from '../../ui'

const { options } = defineProps<{ options?: MazeOptions }>()
const steps = computed(() => [
  options?.ends === 'free' ? t('maze.freeFirstStep') : t('maze.steps.ends'),
  t('maze.steps.move'),
  t('maze.steps.eat'),
])
</script>

<template>
  <HowToSteps :steps="steps">
    <KeyHint :keys="['1–9', t('keys.arrows')]">{{ t('maze.move') }}</KeyHint>
    <KeyHint :keys="['0']">{{ t('maze.finish') }}</KeyHint>
  </HowToSteps>
</template>
