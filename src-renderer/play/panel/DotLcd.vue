<script setup lang="ts">
import { computed } from 'vue'
import type { LcdText } from '../../../src-main/protocol/parts'
import { ALL_DOTS, LCD_VIEW_BOX, litDots } from './lcd-dots'

const { lines } = defineProps<{ lines: LcdText }>()

// Every view brings a new array, so the dots depend on the strings: they change far less often.
const top = computed(() => lines[0])
const bottom = computed(() => lines[1])
const lit = computed(() => litDots([top.value, bottom.value]))
</script>

<template>
  <svg class="lcd" :viewBox="LCD_VIEW_BOX" role="img" :aria-label="lines.join('\n')">
    <desc>{{ lines.join('\n') }}</desc>
    <path :d="ALL_DOTS" opacity=".09" />
    <path :d="lit" stroke="var(--lcd-dots)" stroke-width=".05" />
  </svg>
</template>

<style scoped>
.lcd {
  border: var(--line);
  border-radius: var(--radius-s);
  background: var(--lcd-glass);
  box-shadow: inset 0 0.15rem 0 #0002;
  fill: var(--lcd-dots);
}
</style>
