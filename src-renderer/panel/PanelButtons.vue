<script setup lang="ts">
import { BUTTONS } from '../../src-main/protocol/parts'
import type { PanelView } from '../../src-main/protocol/view'
import DomeButton from '../components/DomeButton.vue'
import { strike } from '../input/strike'
import { useArcade } from '../stores/arcade'
import { words } from '../words'

defineProps<{ panel: PanelView }>()
const arcade = useArcade()
</script>

<template>
  <div class="buttons">
    <span
      v-for="(led, index) in BUTTONS"
      :key="led"
      class="led"
      :class="{ lit: panel.leds[index] }"
      role="img"
      :aria-label="words.panel.led(led, !!panel.leds[index])"
    />
    <button
      v-for="(button, index) in BUTTONS"
      :key="button"
      type="button"
      tabindex="-1"
      :aria-label="words.panel.button(button)"
      v-on="strike(() => arcade.press(button))"
    >
      <DomeButton :down="panel.buttons[index]">{{ button }}</DomeButton>
    </button>
  </div>
</template>

<style scoped>
.buttons {
  --accent: var(--red);
  display: grid;
  grid-template-columns: repeat(3, 3.2rem);
  place-items: center;
  gap: 0.1rem 0;
  font-size: 1.1rem;
}
.led {
  width: 0.9rem;
  height: 1rem;
  border: var(--line-thin);
  border-radius: 1rem 1rem 0.15rem 0.15rem;
  background: var(--slate);
}
.lit {
  background: var(--yellow);
  box-shadow: 0 0 0.4rem 0.35rem var(--orange);
}
</style>
