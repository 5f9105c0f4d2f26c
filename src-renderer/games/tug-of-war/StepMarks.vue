<script setup lang="ts">
import { range } from '../../../src-main/common/lists'
import { colourOf } from '../../play/match/players'

const STEP = 22

/** The mud, and a mark for each step that the flag can move. Those that it has passed are filled. */
const { lead } = defineProps<{ lead: number; leadToWin: number }>()
const isPassed = (step: number) => step * lead > 0 && Math.abs(step) <= Math.abs(lead)
</script>

<template>
  <svg class="inked" viewBox="-200 0 400 65" aria-hidden="true">
    <path
      d="M-96 24c-14-18 34-24 60-19 26-6 56-5 78 0 34-4 70 6 54 19 6 12-36 16-60 12-24 5-54 5-74 0-26 4-64 0-58-12z"
      fill="var(--earth)"
    />
    <path d="M-60 18h26m50-4h30m-60 13h20" stroke="var(--fur)" stroke-width="4" />
    <circle
      v-for="step in range(-leadToWin, leadToWin)"
      :key="step"
      :cx="-step * STEP"
      cy="51"
      :r="step === 0 ? 3 : isPassed(step) || Math.abs(step) === leadToWin ? 9 : 5"
      :fill="
        isPassed(step)
          ? colourOf(Number(step < 0))
          : Math.abs(step) === leadToWin
            ? 'var(--yellow)'
            : 'var(--white)'
      "
      stroke-width="2.5"
    />
  </svg>
</template>

<style scoped>
svg {
  height: 100%;
  margin: auto;
}
</style>
