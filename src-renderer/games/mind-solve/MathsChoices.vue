<script setup lang="ts">
import { computed } from 'vue'
import type { MindOptions } from '../../../src-main/games/mind-solve/contract'
import { OPERATORS } from '../../../src-main/protocol/maths'
import ChoiceRow from '../../ui/components/ChoiceRow.vue'
import ToggleRow from '../../ui/components/ToggleRow.vue'
import { OFF_OR_ON, TURN_SECONDS } from '../game-screens'
import { COUNT_CHOICES, LEVEL_CHOICES, MODE_CHOICES, RANGE_CHOICES, RANGES } from './choices'
import { TABLES, withChange, type Chosen } from './choices'
import { mindWords as words } from './words'

/** With `topicOnly`, just what is asked: for questions that belong to no turn. */
defineProps<{ topicOnly?: boolean }>()
const chosen = defineModel<Chosen>({ required: true })

function field<Name extends keyof Chosen>(name: Name, initial: NonNullable<MindOptions[Name]>) {
  return computed({
    get: () => chosen.value[name] ?? initial,
    set: (value) => (chosen.value = withChange(chosen.value, { [name]: value })),
  })
}

const mode = field('mode', 'timed')
const seconds = field('seconds', TURN_SECONDS.initial)
const questions = field('questions', 10)
const level = field('level', 'classic')
const operators = field('operators', [])
const tables = field('tables', [])
const adaptive = field('adaptive', false)
const span = computed({
  get: () => words.span(chosen.value.range),
  set(label) {
    const range = RANGES.find((each) => words.span(each) === label)
    chosen.value = withChange(chosen.value, { range })
  },
})
</script>

<template>
  <div class="maths-choices">
    <ChoiceRow
      v-if="!topicOnly || mode === 'tables-check'"
      v-model="mode"
      :label="words.mode"
      :choices="MODE_CHOICES"
    />
    <p v-if="mode === 'tables-check'">{{ words.aboutCheck }}</p>
    <template v-else>
      <template v-if="!topicOnly">
        <ChoiceRow
          v-if="mode === 'timed'"
          v-model="seconds"
          :label="TURN_SECONDS.label"
          :choices="TURN_SECONDS.choices"
        />
        <ChoiceRow v-else v-model="questions" :label="words.questions" :choices="COUNT_CHOICES" />
      </template>
      <ChoiceRow v-model="level" :label="words.level" :choices="LEVEL_CHOICES" />
      <ToggleRow v-model="operators" :label="words.operators" :values="OPERATORS" />
      <ToggleRow v-model="tables" :label="words.tables" :values="TABLES" />
      <ChoiceRow v-model="span" :label="words.range" :choices="RANGE_CHOICES" />
      <ChoiceRow
        v-if="!topicOnly"
        v-model="adaptive"
        :label="words.adaptive"
        :choices="OFF_OR_ON"
      />
    </template>
  </div>
</template>

<style scoped>
.maths-choices {
  display: grid;
  align-content: start;
  gap: 0.55rem;
}
p {
  padding: var(--space-s);
  font-size: 1.3rem;
  text-align: center;
}
</style>
