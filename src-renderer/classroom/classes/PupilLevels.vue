<script setup lang="ts">
import { computed } from 'vue'
import type { ClassPupil } from '../../../src-main/protocol/classes'
import { LEVELS } from '../../../src-main/protocol/maths'
import { useArcade } from '../../app/stores/arcade'
import { DropList, t } from '../../ui'
import { useClasses } from './store'

const USUAL_EXTRAS = [0, 5, 10, 15, 20, 30, 45, 60]

const arcade = useArcade()
const store = useClasses()
const levels = computed(() => [
  { value: null, label: t('classes.lessonLevel') },
  ...LEVELS.map((level) => ({ value: level, label: t(`classes.levels.${level}`) })),
])

function extrasFor({ extraSeconds }: ClassPupil) {
  return [...new Set([...USUAL_EXTRAS, extraSeconds])].map((value) => ({
    value,
    label: t('classes.extra', { seconds: value }),
  }))
}

async function change({ id }: ClassPupil, to: Partial<Pick<ClassPupil, 'level' | 'extraSeconds'>>) {
  await arcade.send({ type: 'pupil-change', pupilId: id, ...to })
  await store.refresh()
}
</script>

<template>
  <ul class="levels" data-scrolls>
    <li v-for="pupil in store.pupils" :key="pupil.id" class="stack">
      <bdi class="one-line">{{ pupil.name }}</bdi>
      <DropList
        :model-value="pupil.level"
        :label="t('classes.levelOf', { name: pupil.name })"
        :choices="levels"
        @update:model-value="change(pupil, { level: $event })"
      />
      <DropList
        :model-value="pupil.extraSeconds"
        :label="t('classes.extraOf', { name: pupil.name })"
        :choices="extrasFor(pupil)"
        @update:model-value="change(pupil, { extraSeconds: $event })"
      />
    </li>
  </ul>
</template>

<style scoped>
.levels {
  overflow-y: auto;
}
li {
  grid-template-columns: 1fr 13rem 11rem;
  align-items: center;
  padding: 0.3rem 0.6rem;
  border-radius: var(--radius-s);
}
li:nth-child(odd) {
  background: var(--paper-shade);
}
</style>
