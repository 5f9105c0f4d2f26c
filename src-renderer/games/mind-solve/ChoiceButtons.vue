<script setup lang="ts">
import ThreeButtons from '../../components/ThreeButtons.vue'
import { useKeys } from '../../input/keys'
import { useArcade } from '../../stores/arcade'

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
