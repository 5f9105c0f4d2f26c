<script setup lang="ts">
import { computed } from 'vue'
import type { MazeOptions } from '../../../src-main/games/rat-maze/contract'
import { useArcade } from '../../app/stores/arcade'
import { HowToSteps, KeyHint, t } from '../../ui'

const { options } = defineProps<{ options?: MazeOptions }>()
const arcade = useArcade()
const steps = computed(() => [
  options?.ends === 'free' ? t('maze.freeFirstStep') : t('maze.steps.ends'),
  t('maze.steps.move'),
  t('maze.steps.eat'),
])
</script>

<template>
  <HowToSteps v-if="arcade.isKiosk" :steps="steps">
    <KeyHint :keys="['1']">{{ t('maze.buttons.aim') }}</KeyHint>
    <KeyHint :keys="['2']">{{ t('maze.buttons.move') }}</KeyHint>
    <KeyHint :keys="['3']">{{ t('maze.buttons.finish') }}</KeyHint>
  </HowToSteps>
  <HowToSteps v-else :steps="steps">
    <KeyHint :keys="['1–9', t('keys.arrows')]">{{ t('maze.move') }}</KeyHint>
    <KeyHint :keys="['0']">{{ t('maze.finish') }}</KeyHint>
  </HowToSteps>
</template>
