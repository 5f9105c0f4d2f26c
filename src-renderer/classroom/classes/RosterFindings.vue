<script setup lang="ts">
import { computed } from 'vue'
import type { RosterPreview, RosterQuestion, SkippedRow } from '../../../src-main/protocol/classes'
import { DropList, t } from '../../ui'

const SKIPS_SHOWN = 200
const QUESTIONS_SHOWN = 20

const { preview } = defineProps<{ preview: RosterPreview }>()
const emit = defineEmits<{ answer: [key: string, answer: number | 'new'] }>()
const isSplit = computed(() => new Set(preview.pupils.map(({ className }) => className)).size > 1)

function describeSkip({ row, sheet, code, values }: SkippedRow): string {
  const reason = t(`problems.skipped.${code}`, values)
  return sheet
    ? t('classes.roster.sheetRow', { sheet, row, reason })
    : t('classes.roster.row', { row, reason })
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
  <div
    v-for="question in preview.questions.slice(0, QUESTIONS_SHOWN)"
    :key="question.key"
    class="stack question"
  >
    <p>{{ t('classes.roster.who', { name: question.name, row: question.row }) }}</p>
    <DropList
      :model-value="null"
      :label="t('classes.roster.who', { name: question.name, row: question.row })"
      :choices="answersTo(question)"
      @update:model-value="$event && emit('answer', question.key, $event)"
    />
  </div>
  <ol>
    <li v-for="({ name, className, isNew }, index) in preview.pupils" :key="index">
      <bdi>{{ name }}</bdi>
      <small v-if="isSplit">{{ className }}</small>
      <small v-if="!isNew">{{ t('classes.roster.known') }}</small>
    </li>
  </ol>
  <template v-if="preview.skipped.length > 0">
    <h3>{{ t('classes.roster.skipped', { count: preview.skipped.length }) }}</h3>
    <ul>
      <li v-for="(skipped, index) in preview.skipped.slice(0, SKIPS_SHOWN)" :key="index">
        {{ describeSkip(skipped) }}
      </li>
    </ul>
  </template>
</template>

<style scoped>
.question {
  padding: var(--space-s);
  border: var(--line-thin);
  border-radius: 0.8rem;
  background: var(--yellow);
}
ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
  gap: 0.3rem;
}
ol li {
  padding: 0.25rem 0.5rem;
  border-radius: var(--radius-s);
  background: var(--paper-shade);
}
li {
  font-size: 1.1rem;
  overflow-wrap: anywhere;
}
small {
  display: block;
  font-size: var(--text-s);
}
h3 {
  font-size: var(--text-m);
}
</style>
