<script setup lang="ts">
import { computed, ref } from 'vue'
import MathsChoices from '../../../games/mind-solve/MathsChoices.vue'
import { ArcadeButton, ChoiceRow, listOf, ModalCard, t } from '../../../ui'
import { DUEL_KINDS, PRACTICE_KINDS, usePlan, type Attendance, type PlanChoice } from './use-plan'

const { attendance, minutes } = defineProps<{
  attendance: Attendance
  minutes: number
  /** The label of the main button. */
  go: string
  disabled?: boolean
}>()
const emit = defineEmits<{ go: [plan: PlanChoice] }>()

const { format, running, topic, practice, duel, options, offers, offer, chooseLength } = usePlan(
  () => attendance,
  () => minutes,
)
const kinds = computed(() =>
  PRACTICE_KINDS.map((value) => ({ value, label: t(`lesson.practiceKinds.${value}`) })),
)
const duelKinds = computed(() =>
  DUEL_KINDS.map((value) => ({ value, label: t(`lesson.duelKinds.${value}`) })),
)
const choosingMaths = ref(false)
const lengths = computed(() =>
  (offer.value?.lengths ?? []).map(({ length }) => ({ value: length, label: String(length) })),
)

const mathsChosen = computed(() => {
  const { mode, level = 'classic', operators, tables, range } = options.value
  if (mode === 'tables-check') return t('lesson.practiceKinds.check')
  const parts = [
    range ? t('mind.span', { min: range.min, max: range.max }) : t(`classes.levels.${level}`),
    operators?.join(' '),
    tables && t('lesson.tables', { tables: listOf(tables, 'unit') }),
  ]
  return parts.filter(Boolean).join(' · ')
})

function confirm() {
  if (!offer.value) return
  emit('go', { format: format.value, length: offer.value.length, options: options.value })
}
</script>

<template>
  <div class="sticker plan" data-scrolls>
    <slot />
    <div class="stack formats" role="radiogroup" :aria-label="t('lesson.format')">
      <label v-for="each in offers" :key="each.format" class="choice">
        <input v-model="format" type="radio" name="lesson-format" :value="each.format" />
        <strong>{{ t(`lesson.formats.${each.format}.title`) }}</strong>
        <em v-if="each.format === running">{{ t('lesson.onNow') }}</em>
        <span v-else>{{ t(`lesson.formats.${each.format}.about`) }}</span>
        <b :class="{ over: !each.fits }">{{
          t('lesson.takes', { minutes: Math.ceil(each.seconds / 60), fits: each.fits })
        }}</b>
      </label>
    </div>
    <ChoiceRow
      v-if="format === 'duels'"
      v-model="duel"
      class="lengths"
      :label="t('lesson.duel')"
      :choices="duelKinds"
    />
    <ChoiceRow
      class="lengths"
      :label="t(`lesson.formats.${format}.unit`)"
      :choices="lengths"
      :model-value="offer?.length"
      @update:model-value="chooseLength(Number($event))"
    />
    <footer class="row">
      <ArcadeButton small @click="choosingMaths = true">{{ t('lesson.maths') }}</ArcadeButton>
      <p class="one-line" :title="mathsChosen">{{ mathsChosen }}</p>
      <ArcadeButton small primary :disabled="disabled || !offer" @click="confirm">{{
        go
      }}</ArcadeButton>
    </footer>
    <ModalCard
      v-if="choosingMaths"
      class="maths"
      :title="t('lesson.maths')"
      @dismiss="choosingMaths = false"
    >
      <ChoiceRow
        v-if="format === 'practice'"
        v-model="practice"
        :label="t('lesson.practice')"
        :choices="kinds"
      />
      <p v-if="options.mode === 'tables-check'">{{ t('lesson.aboutCheck') }}</p>
      <MathsChoices v-else v-model="topic" topic-only />
      <template #actions>
        <ArcadeButton primary @click="choosingMaths = false">{{ t('lesson.done') }}</ArcadeButton>
      </template>
    </ModalCard>
  </div>
</template>

<style scoped>
.plan {
  display: flex;
  flex-direction: column;
  gap: 0.6rem;
  padding: 0.7rem var(--space-m) var(--space-m);
  overflow-y: auto;
}
.formats {
  flex: 1;
  grid-template: 1fr 1fr / 1fr 1fr;
}
.formats label {
  display: grid;
  place-content: center;
  justify-items: center;
  font-size: 1.05rem;
}
strong {
  font: 400 1.5rem / 1.1 var(--font-display);
}
em {
  padding: 0 0.6em;
  border-radius: 1em;
  background: var(--ink);
  color: var(--yellow);
  font-style: normal;
}
.over {
  padding: 0 0.5em;
  border-radius: 1em;
  background: var(--orange);
}
.lengths :deep(h2) {
  font-size: 1.2rem;
}
.plan .maths {
  width: 58rem;
}
footer p {
  flex: 1 1 0;
  font-size: var(--text-s);
}
</style>
