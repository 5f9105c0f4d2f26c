<script setup lang="ts">
import { BLOCKS } from '../../src-main/protocol/parts'
import type { PanelView } from '../../src-main/protocol/view'
import { useArcade } from '../stores/arcade'
import { words } from '../words'

defineProps<{ panel: PanelView }>()
const arcade = useArcade()
</script>

<template>
  <div class="blocks">
    <svg
      v-for="(block, index) in BLOCKS"
      :key="block"
      :class="{ spinning: panel.motors[index] }"
      viewBox="-10 -10 20 20"
      role="img"
      :aria-label="words.panel.motor(block, !!panel.motors[index])"
    >
      <circle r="9" stroke="var(--ink)" stroke-width="2" />
      <path
        d="M0 0v-6l3 2zh6l-2 3zv6l-3-2zh-6l2-3z"
        fill="var(--ink)"
        stroke="var(--ink)"
        stroke-width="1.5"
        stroke-linejoin="round"
      />
    </svg>
    <button
      v-for="(block, index) in BLOCKS"
      :key="block"
      type="button"
      role="switch"
      :aria-label="words.panel.switch(block)"
      :aria-checked="panel.switches[index]"
      :disabled="!panel.switchesSettable"
      @click="arcade.setSwitch(block, !panel.switches[index])"
    >
      <span>{{ block }}</span>
    </button>
  </div>
</template>

<style scoped>
.blocks {
  display: grid;
  grid-template: 1.2rem 2.1rem / repeat(9, 1.55rem);
  gap: 0.1rem;
}
svg {
  width: 100%;
  height: 100%;
  fill: var(--mist);
}
.spinning {
  fill: var(--orange);
  animation: spin 300ms linear infinite;
}
button {
  display: grid;
  align-items: end;
  border: var(--line-thin);
  border-radius: 0.3rem;
  background: var(--slate);
  font-size: 0.8rem;
  font-weight: 600;
}
[aria-checked='true'] {
  align-items: start;
  background: var(--good);
}
span {
  border-radius: 0.15rem;
  outline: var(--line-thin);
  background: var(--white);
}
</style>
