<script setup lang="ts">
import { computed } from 'vue'
import type { Route } from '../../../src-main/games/rat-maze/contract'
import { BLOCKS, type Block } from '../../../src-main/protocol/parts'
import PaneerArt from './PaneerArt.vue'
import RatArt from './RatArt.vue'
import { mazeWords as words } from './words'

const { route = null, legal = [] } = defineProps<{
  paneer: Block[]
  route?: Route | null
  legal?: Block[]
  /** Marks the way in and the way out. */
  doors?: boolean
  pickable?: boolean
}>()
defineEmits<{ pick: [block: Block] }>()

const DOORS: Partial<Record<Block, string>> = { 1: words.in, 9: words.out }

const place = (block: Block) => [(block - 1) % 3, Math.floor((block - 1) / 3)]
const trail = computed(() => route?.path.map(place).join(' '))
const ratShift = computed(() => {
  const block = route?.path.at(-1)
  return (
    block &&
    place(block)
      .map((blocks) => `${blocks * 100}%`)
      .join(' ')
  )
})
</script>

<template>
  <div class="space">
    <div class="maze">
      <button
        v-for="block in BLOCKS"
        :key="block"
        type="button"
        :class="{ legal: legal.includes(block) }"
        :disabled="!pickable"
        :aria-label="words.block(block, paneer.includes(block))"
        @click="$emit('pick', block)"
      >
        <b>{{ block }}</b>
        <small v-if="doors && DOORS[block]">{{ DOORS[block] }}</small>
        <PaneerArt
          v-if="paneer.includes(block)"
          class="paneer"
          :class="{ eaten: route?.eaten.includes(block) }"
        />
      </button>
      <svg class="inked trail" viewBox="-0.5 -0.5 3 3" fill="none" aria-hidden="true">
        <polyline :points="trail" stroke-width=".16" />
        <polyline :points="trail" stroke-width=".09" stroke="var(--red)" />
      </svg>
      <RatArt v-if="ratShift" class="rat" :style="{ translate: ratShift }" />
    </div>
  </div>
</template>

<style scoped>
.space {
  display: grid;
  place-items: center;
  container-type: size;
}
.maze {
  position: relative;
  display: grid;
  grid-template: repeat(3, 1fr) / repeat(3, 1fr);
  width: 100cqmin;
  height: 100cqmin;
  border: 1cqmin solid var(--ink);
  border-radius: 6cqmin;
  background: var(--ink);
  color: var(--ink);
}
button {
  position: relative;
  margin: 0.9cqmin;
  border-radius: 4.5cqmin;
  background: var(--paper-shade);
  box-shadow: var(--gloss);
}
.legal {
  outline: 0.8cqmin dashed var(--ink);
  outline-offset: -1.8cqmin;
  background: var(--accent);
}
b,
small {
  position: absolute;
  left: 2.6cqmin;
  font: 400 8cqmin / 1 var(--font-display);
}
b {
  top: 2.2cqmin;
}
small {
  bottom: 2.2cqmin;
  font-size: 5cqmin;
}
.paneer {
  position: absolute;
  top: 22%;
  left: 25%;
  width: 58%;
}
.eaten {
  opacity: 0.7;
  translate: 34% -40%;
  scale: 0.5;
}
.trail,
.rat {
  position: absolute;
  top: 0;
  left: 0;
  pointer-events: none;
}
.rat {
  width: calc(100% / 3);
  height: calc(100% / 3);
  padding: 5cqmin;
  transition: translate var(--spring);
}
</style>
