<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '../../src-main/protocol/view'
import SegmentDigits from '../components/SegmentDigits.vue'
import { words } from '../words'
import { useTimeLeftMs } from './time-left'

const HURRY_SECONDS = 5

const { match } = defineProps<{ match: MatchView }>()
const leftMs = useTimeLeftMs(() => match.timeLeftMs)
const seconds = computed(() => Math.ceil(leftMs.value / 1000))
</script>

<template>
  <div
    class="well clock"
    :class="{ hurry: seconds <= HURRY_SECONDS }"
    role="timer"
    :aria-label="words.match.secondsLeft"
  >
    <SegmentDigits :value="seconds" />
    <div class="track"><div :style="{ scale: `${leftMs / (match.turnLengthMs ?? 1)} 1` }" /></div>
  </div>
</template>

<style scoped>
.clock {
  --accent: var(--good);
  display: flex;
  align-items: center;
  gap: var(--space-m);
  padding: 0.45rem var(--space-m);
  font-size: 2.6rem;
}
.hurry {
  --accent: var(--bad);
}
.track {
  flex: 1;
  overflow: hidden;
  border-radius: 1rem;
  background: var(--ink);
}
.track div {
  height: 1.5rem;
  background: var(--accent);
  box-shadow: var(--gloss);
  transform-origin: left;
}
</style>
