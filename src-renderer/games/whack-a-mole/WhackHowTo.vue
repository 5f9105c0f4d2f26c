<script setup lang="ts">
import { computed } from 'vue'
import type { WhackOptions } from '../../../src-main/games/whack-a-mole/contract'
import HowToSteps from '../../components/HowToSteps.vue'
import KeyHint from '../../components/KeyHint.vue'
import { whackWords as words } from './words'

const { options } = defineProps<{ options?: WhackOptions }>()
const steps = computed(() =>
  options?.penalties === false ? words.steps.with(-1, words.gentleLastStep) : words.steps,
)
</script>

<template>
  <HowToSteps :steps="steps"
    ><KeyHint :keys="['1', '2', '3']">{{ words.whack }}</KeyHint></HowToSteps
  >
</template>
