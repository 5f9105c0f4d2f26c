<script setup lang="ts">
import { computed } from 'vue'
import type { RosterPreview, RosterQuestion } from '../../../src-main/protocol/classes'
import { words } from '../../words'
import DropList from './DropList.vue'

const SKIPS_SHOWN = 200
const QUESTIONS_SHOWN = 20

const { preview } = defineProps<{ preview: RosterPreview }>()
const emit = defineEmits<{ answer: [key: string, answer: number | 'new'] }>()
const text = words.classes.roster
const isSplit = computed(() => new Set(preview.pupils.map(({ className }) => className)).size > 1)

function answersTo({
  candidates,
}: RosterQuestion): { value: number | 'new' | null; label: string }[] {
  return [
    { value: null, label: text.choose },
    ...candidates.map(({ id, name, className, turns }) => ({
      value: id,
      label: text.candidate(name, className, turns),
    })),
    { value: 'new', label: text.someoneNew },
  ]
}
</script>

<template>
  <div
    v-for="question in preview.questions.slice(0, QUESTIONS_SHOWN)"
    :key="question.key"
    class="question"
  >
    <p>{{ text.who(question.name, question.row) }}</p>
    <DropList
      :model-value="null"
      :label="text.who(question.name, question.row)"
      :choices="answersTo(question)"
      @update:model-value="$event && emit('answer', question.key, $event)"
    />
  </div>
  <ol>
    <li v-for="({ name, className, isNew }, index) in preview.pupils" :key="index">
      <bdi>{{ name }}</bdi>
      <small v-if="isSplit">{{ className }}</small>
      <small v-if="!isNew">{{ text.known }}</small>
    </li>
  </ol>
  <template v-if="preview.skipped.length > 0">
    <h3>{{ text.skipped(preview.skipped.length) }}</h3>
    <ul>
      <li
        v-for="({ row, sheet, reason }, index) in preview.skipped.slice(0, SKIPS_SHOWN)"
        :key="index"
      >
        {{ text.row(row, sheet) }}: {{ reason }}
      </li>
    </ul>
  </template>
</template>

<style scoped>
.question {
  display: grid;
  gap: var(--space-s);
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
