<script setup lang="ts">
import type { LessonView } from '../../../../src-main/protocol/lesson'
import { useArcade } from '../../../app/stores/arcade'
import { ChipButton, t, TitledCard } from '../../../ui'

defineProps<{ pupils: LessonView['skipped'] }>()
const arcade = useArcade()
</script>

<template>
  <TitledCard
    v-if="pupils.length > 0"
    plain
    :title="t('lesson.skipped')"
    :badge="t('lesson.tapToReturn')"
  >
    <div class="cluster pupils" data-scrolls>
      <ChipButton
        v-for="{ id, name } in pupils"
        :key="id"
        :aria-label="t('lesson.returnFor', { name })"
        @click="arcade.send({ type: 'lesson-pupil', pupilId: id, action: 'arrive' })"
        >{{ name }}</ChipButton
      >
    </div>
  </TitledCard>
</template>

<style scoped>
.pupils {
  align-content: safe center;
  gap: var(--space-s);
  overflow-y: auto;
}
</style>
