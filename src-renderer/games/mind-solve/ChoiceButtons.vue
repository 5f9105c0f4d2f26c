<script setup lang="ts">
import { useArcade } from '../../app/stores/arcade'
import { ThreeButtons, useKeys } from '../../ui'

defineProps<{ choices: number[] | null }>()
const arcade = useArcade()
useKeys({ 1: () => arcade.press(1), 2: () => arcade.press(2), 3: () => arcade.press(3) })
</script>

<template>
  <ThreeButtons class="answers" stacked :labels="choices ?? []" />
</template>

<style scoped>
.answers {
  min-width: 16rem;
  font-size: var(--text-l);
}
</style>
