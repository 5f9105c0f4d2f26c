<script setup lang="ts">
import type { LessonView } from '../../../../src-main/protocol/lesson'
import { useArcade } from '../../../app/stores/arcade'
import { ChipButton, t } from '../../../ui'

defineProps<{ pupils: LessonView['skipped'] }>()
const arcade = useArcade()
</script>

<template>
  <section
    v-if="pupils.length > 0"
    class="row skipped"
    :aria-label="t('lesson.skipped')"
    data-scrolls
  >
    <p>
      {{ t('lesson.skipped') }}<small>{{ t('lesson.tapToReturn') }}</small>
    </p>
    <ChipButton
      v-for="{ id, name } in pupils.toReversed()"
      :key="id"
      :aria-label="t('lesson.returnFor', { name })"
      @click="arcade.send({ type: 'lesson-pupil', pupilId: id, action: 'arrive' })"
      >{{ name }}</ChipButton
    >
  </section>
</template>

<style scoped>
.skipped {
  flex: 1 1 18rem;
  overflow-x: auto;
}
.skipped > * {
  flex: none;
}
small {
  display: block;
  color: var(--mist);
  font-size: var(--text-s);
}
</style>
