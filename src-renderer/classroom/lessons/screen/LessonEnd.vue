<script setup lang="ts">
import { computed } from 'vue'
import type { LessonSummary } from '../../../../src-main/protocol/lesson'
import { useArcade } from '../../../app/stores/arcade'
import { useNavigation } from '../../../app/stores/navigation'
import {
  ArcadeButton,
  ConfettiFall,
  ConfirmButton,
  ScreenFrame,
  StatList,
  t,
  TitledCard,
} from '../../../ui'
import { useClasses } from '../../classes/store'
import HighlightCards from './HighlightCards.vue'

const { classId, summary } = defineProps<{
  classId: number
  className: string
  summary: LessonSummary
}>()
const arcade = useArcade()
const classes = useClasses()
const navigation = useNavigation()

const FIGURES = ['pupilsPlayed', 'rightAnswers', 'questionsRevealed'] as const
const stats = computed(() =>
  FIGURES.map((name) => ({ label: t(`lesson.figures.${name}`), value: summary[name] })).filter(
    ({ value }, place) => value > 0 || place === 0,
  ),
)

const close = () => arcade.send({ type: 'lesson-close' })

function openReports() {
  classes.classId = classId
  navigation.go({ page: 'teacher', props: { tab: 'reports' } })
}
</script>

<template>
  <ScreenFrame :title="t('lesson.wellDone', { className })">
    <div class="abreast cards">
      <TitledCard :title="t('lesson.together')"><StatList :stats="stats" /></TitledCard>
      <HighlightCards :highlights="summary" />
    </div>
    <template #actions>
      <ConfirmButton
        shortcut="m"
        :question="t('lesson.closeAsk')"
        :about="t('lesson.closeLoses')"
        @confirm="close"
        >{{ t('lesson.menu') }}</ConfirmButton
      >
      <ArcadeButton primary shortcut="enter" @click="openReports">{{
        t('lesson.reports')
      }}</ArcadeButton>
      <ConfettiFall />
    </template>
  </ScreenFrame>
</template>

<style scoped>
.cards {
  gap: var(--space-m);
}
</style>
