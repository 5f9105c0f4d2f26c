<script setup lang="ts">
import { computed } from 'vue'
import type { PadTurn } from '../../../src-main/protocol/pads'
import { solved } from '../../games/mind-solve/answers'
import ChipArt from '../../games/mind-solve/ChipArt.vue'
import MarkArt from '../../games/mind-solve/MarkArt.vue'
import { t } from '../../ui'

const { turn, entry } = defineProps<{
  name: string
  turn: PadTurn
  entry: string
  isUnsent: boolean
}>()
const correction = computed(() => (!turn.question && !turn.last?.right ? turn.last : null))
/** "Right!" stays on show until the first digit of the next answer. */
const praised = computed(() => turn.last?.right && entry === '')
const sum = computed(() =>
  correction.value ? solved(correction.value) : (turn.question?.text ?? ''),
)
const mood = computed(() => {
  if (correction.value) return 'puzzled'
  if (turn.question?.bonus) return 'starry'
  return praised.value ? 'pleased' : 'thinking'
})
</script>

<template>
  <div class="sticker slate" :class="mood">
    <p class="one-line label">
      {{ turn.question?.bonus ? t('mind.starred') : turn.team ? `${name} · ${turn.team}` : name }}
    </p>
    <div class="middle paper" :style="{ '--letters': sum.length }">
      <p v-if="correction" data-testid="correction">
        {{ correction.text }} = <mark>{{ correction.answer }}</mark>
      </p>
      <p v-else-if="turn.question" :key="turn.question.id" data-testid="question">{{ sum }}</p>
    </div>
    <div class="stack desk">
      <ChipArt :key="turn.last?.questionId" :mood="mood" />
      <output class="middle well" :aria-label="t('mind.answer')">{{ entry || '?' }}</output>
      <p v-if="isUnsent" class="sending">{{ t('pad.sending') }}</p>
      <p v-else-if="correction">
        <MarkArt mark="wrong" />{{ t('mind.wrong', { given: correction.given }) }}
      </p>
      <p v-else-if="praised" :key="turn.last?.questionId">
        <MarkArt mark="right" />{{ t('mind.right') }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.slate {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  overflow: hidden;
}
.starry {
  background: var(--yellow);
}
.label {
  padding: var(--space-s) var(--space-m) 0;
  font-size: 1.8rem;
  text-align: center;
}
.paper {
  container-type: size;
}
.paper p {
  font: 400 min(85cqh, 180cqw / var(--letters)) / 1 var(--font-display);
  white-space: nowrap;
  animation: pop var(--spring);
}
mark {
  padding-inline: 0.12em;
  border-radius: 0.2em;
  background: var(--good);
  color: inherit;
}
.desk {
  grid-template: 7.4rem / 1fr 2fr 1fr;
  padding: 0.7rem;
  border-top: var(--line);
  background: var(--accent);
}
.desk > svg {
  width: 100%;
  height: 100%;
}
output {
  font: 400 5.4rem / 1 var(--font-display);
}
.desk p {
  display: grid;
  place-content: center;
  justify-items: center;
  font: 400 1.7rem var(--font-display);
  white-space: nowrap;
  animation: pop var(--spring);
}
.desk p svg {
  width: 4.6rem;
}
</style>
