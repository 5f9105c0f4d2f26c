<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '../../src-main/protocol/view'
import SegmentDigits from '../components/SegmentDigits.vue'
import { words } from '../words'
import { nameOf } from './players'
import { useTimeLeftMs } from './time-left'

const { match } = defineProps<{ match: MatchView }>()
const leftMs = useTimeLeftMs(() => match.countdownMs)
const count = computed(() => Math.max(1, Math.ceil(leftMs.value / 1000)))
</script>

<template>
  <div class="countdown">
    <h1 class="headline one-line">{{ words.match.getReady(nameOf(match)) }}</h1>
    <div :key="count" class="well dial" role="timer">
      <SegmentDigits :value="count" :places="1" />
    </div>
  </div>
</template>

<style scoped>
.countdown {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: var(--space-m);
  text-align: center;
}
h1 {
  padding: 0.2em;
}
.dial {
  display: grid;
  place-items: center;
  justify-self: center;
  width: 19rem;
  height: 19rem;
  border-radius: 50%;
  box-shadow:
    0 0 0 0.8rem var(--accent),
    0 0.3rem 0 1.1rem var(--ink);
  font-size: 11rem;
  animation: pop var(--spring);
}
</style>
