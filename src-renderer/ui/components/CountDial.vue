<script setup lang="ts">
import { computed } from 'vue'
import { useSecondsLeft } from '../../app/stores/seconds-left'
import SegmentDigits from './SegmentDigits.vue'

const LIGHTS = ['var(--green)', 'var(--yellow)', 'var(--red)']

const { leftMs } = defineProps<{ leftMs: number | null }>()
const seconds = useSecondsLeft(() => leftMs)
const count = computed(() => Math.max(1, seconds.value))
</script>

<template>
  <div
    :key="count"
    class="middle well dial"
    role="timer"
    :style="{ '--accent': LIGHTS[count - 1] }"
  >
    <SegmentDigits :value="count" :places="1" />
  </div>
</template>

<style scoped>
.dial {
  place-self: center;
  width: 20rem;
  height: 20rem;
  border-radius: 50%;
  box-shadow: inset 0 0 0 1rem var(--accent);
  font-size: 11rem;
  animation: pop var(--spring);
}
</style>
