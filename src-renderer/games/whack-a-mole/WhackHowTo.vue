<script setup lang="ts">
import { computed } from 'vue'
import type { WhackOptions } from '../../../src-main/games/whack-a-mole/contract'
import { useArcade } from '../../app/stores/arcade'
import HowToSteps from '../../ui/components/HowToSteps.vue'
import KeyHint from '../../ui/components/KeyHint.vue'
import { timingOf } from './lab-figures'
import { whackWords as words } from './words'

const { options } = defineProps<{ options?: WhackOptions }>()
const arcade = useArcade()
const steps = computed(() => {
  if (options?.mode === 'lab' && arcade.view) {
    const timing = timingOf(arcade.view.board)
    const watch = timing === 'screen' ? words.lab.watchMole : words.lab.watchLed
    return [watch, words.lab.press, words.lab.precision[timing]]
  }
  if (options?.mode === 'survival') return words.steps.with(-1, words.survival.lastStep)
  return options?.penalties === false ? words.steps.with(-1, words.gentleLastStep) : words.steps
})
</script>

<template>
  <HowToSteps :steps="steps"
    ><KeyHint :keys="['1', '2', '3']">{{ words.whack }}</KeyHint></HowToSteps
  >
</template>
