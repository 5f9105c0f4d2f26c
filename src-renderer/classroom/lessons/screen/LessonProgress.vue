<script setup lang="ts">
import type { LessonView } from '../../../../src-main/protocol/lesson'
import { t } from '../../../ui'

defineProps<{ lesson: LessonView }>()
</script>

<template>
  <div class="row">
    <div
      class="well bar"
      role="progressbar"
      :aria-label="t('lesson.progress')"
      :aria-valuenow="lesson.done"
      :aria-valuemax="lesson.total"
    >
      <div :style="{ width: `${(100 * lesson.done) / (lesson.total || 1)}%` }" />
    </div>
    <strong>{{ t('lesson.doneOf', { done: lesson.done, total: lesson.total }) }}</strong>
  </div>
</template>

<style scoped>
.bar {
  flex: 1;
  height: 1.5rem;
  overflow: hidden;
}
.bar div {
  height: 100%;
  background: var(--green);
  box-shadow: var(--gloss);
}
strong {
  flex: none;
  font: 400 1.4rem / 1.2 var(--font-display);
}
</style>
