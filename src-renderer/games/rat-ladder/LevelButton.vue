<script setup lang="ts">
import { ref, watch } from 'vue'
import { LADDER_LEVELS } from '../../../src-main/protocol/play'
import { ArcadeButton, ModalCard, t } from '../../ui'
import StarRow from './StarRow.vue'
import { firstUnsolved, useStars } from './stars'

const COLUMNS = 5
const ARROW_STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
}

const chosen = defineModel<{ level?: number }>({ required: true })
const stars = useStars()
const open = ref(false)

function choose(level: number) {
  chosen.value = { ...chosen.value, level }
  open.value = false
}

function moveFocus({ key, currentTarget }: KeyboardEvent) {
  const buttons = [...(currentTarget as HTMLElement).querySelectorAll('button')]
  const at = buttons.findIndex((button) => button === document.activeElement)
  buttons[at + (ARROW_STEPS[key] ?? 0)]?.focus()
}

watch(stars, (won) => {
  if (won && !chosen.value.level) chosen.value = { ...chosen.value, level: firstUnsolved(won) }
})
</script>

<template>
  <ArcadeButton small shortcut="l" aria-haspopup="dialog" @click="open = true">{{
    t('ladder.level', { level: chosen.level ?? 1 })
  }}</ArcadeButton>
  <ModalCard v-if="open" :title="t('ladder.levels')" @dismiss="open = false">
    <div class="stack levels" @keydown="moveFocus">
      <button
        v-for="level in LADDER_LEVELS"
        :key="level"
        type="button"
        :autofocus="level === chosen.level"
        :aria-current="level === chosen.level"
        @click="choose(level)"
      >
        {{ level }}<StarRow :stars="stars?.[level - 1] ?? 0" />
      </button>
    </div>
    <template #actions>
      <ArcadeButton small :cap="t('keys.escape')" @click="open = false">{{
        t('menu.back')
      }}</ArcadeButton></template
    >
  </ModalCard>
</template>

<style scoped>
.levels {
  grid-template-columns: repeat(v-bind(COLUMNS), 1fr);
}
.levels button {
  display: grid;
  justify-items: center;
  padding: 0.3rem;
  border: var(--line-thin);
  border-radius: 0.8rem;
  background: var(--white);
  font: 400 1.5rem var(--font-display);
}
.levels button[aria-current='true'] {
  background: var(--accent);
}
svg {
  height: 1.4rem;
}
</style>
