<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type {
  RosterChoices,
  RosterDoubt,
  RosterPreview,
  RosterQuestion,
} from '../../../src-main/protocol/classes'
import { ArcadeButton, DropList, listOf, t } from '../../ui'

const QUESTIONS_SHOWN = 20
const NAMES_SHOWN = 40

/** What the teacher is asked or told, above the table of rows. */
const { preview } = defineProps<{ preview: RosterPreview }>()
const answers = defineModel<RosterChoices['answers']>()
const emit = defineEmits<{ accept: [key: string] }>()

/** The host no longer lists a question once it is answered, but the answer can still be changed. */
const answered = shallowRef<RosterQuestion[]>([])
const questions = computed(() => {
  const kept = answered.value.filter(({ key }) => answers.value?.[key])
  const open = preview.questions.filter(({ key }) => !kept.some((each) => each.key === key))
  return [...kept, ...open.slice(0, QUESTIONS_SHOWN)].sort((a, b) => a.row - b.row)
})

function answer(question: RosterQuestion, choice: number | 'new') {
  answered.value = [...answered.value.filter(({ key }) => key !== question.key), question]
  answers.value = { ...answers.value, [question.key]: choice }
}

const some = (names: string[]) => listOf([...new Set(names)].slice(0, NAMES_SHOWN), 'unit')
const namesakes = computed(() =>
  some(preview.pupils.flatMap(({ name, hasNamesake }) => (hasNamesake ? [name] : []))),
)
const unread = computed(() =>
  preview.columns.flatMap(({ looksLikeNames }, index) => (looksLikeNames ? [index + 1] : [])),
)

function describe({ code, values, sheet }: RosterDoubt): string {
  const doubt = t(`rosters.doubts.${code}`, values)
  return sheet ? t('classes.roster.inSheet', { sheet, doubt }) : doubt
}

function answersTo({
  candidates,
}: RosterQuestion): { value: number | 'new' | null; label: string }[] {
  return [
    { value: null, label: t('classes.roster.choose') },
    ...candidates.map(({ id, name, className, turns }) => ({
      value: id,
      label: t('classes.roster.candidate', { name, className, turns }),
    })),
    { value: 'new', label: t('classes.roster.someoneNew') },
  ]
}
</script>

<template>
  <div v-for="doubt in preview.doubts" :key="doubt.key" class="row question">
    <p role="alert">
      {{ describe(doubt) }}
      {{
        doubt.rowKeys.length > 0 ? t('classes.roster.checkRows') : t('classes.roster.checkChoices')
      }}
    </p>
    <ArcadeButton small @click="emit('accept', doubt.key)">{{
      t('classes.roster.accept')
    }}</ArcadeButton>
  </div>
  <div
    v-for="question in questions"
    :key="question.key"
    class="stack"
    :class="preview.questions.some(({ key }) => key === question.key) ? 'question' : 'note'"
  >
    <p>{{ t('classes.roster.who', { name: question.name, row: question.row }) }}</p>
    <DropList
      :model-value="answers?.[question.key] ?? null"
      :label="t('classes.roster.who', { name: question.name, row: question.row })"
      :choices="answersTo(question)"
      @update:model-value="$event && answer(question, $event)"
    />
  </div>
  <p v-if="namesakes" class="note">{{ t('classes.roster.namesakes', { names: namesakes }) }}</p>
  <p v-if="unread.length > 0 && !preview.problem && preview.doubts.length === 0" class="note">
    {{ t('classes.roster.unread', { count: unread.length, columns: listOf(unread) }) }}
  </p>
  <p v-if="preview.missing.length > 0 && preview.questions.length === 0" class="note">
    {{
      t('classes.roster.missing', {
        count: preview.missing.length,
        names: some(preview.missing.map(({ name }) => name)),
      })
    }}
  </p>
</template>

<style scoped>
.question,
.note {
  padding: var(--space-s);
  border-radius: 0.8rem;
  background: var(--paper-shade);
  font-size: 1.05rem;
  overflow-wrap: anywhere;
}
.question {
  border: var(--line-thin);
  background: var(--yellow);
}
.row p {
  flex: 1;
}
button {
  flex: none;
  margin-bottom: 0.3rem;
}
</style>
