<script setup lang="ts">
import { computed } from 'vue'
import type { LessonSummary } from '../../src-main/protocol/lesson'
import ArcadeButton from '../components/ArcadeButton.vue'
import ScreenFrame from '../components/ScreenFrame.vue'
import StatList from '../components/StatList.vue'
import TitledCard from '../components/TitledCard.vue'
import { useKeys } from '../input/keys'
import ConfettiFall from '../match/ConfettiFall.vue'
import { useArcade } from '../stores/arcade'
import { useClasses } from '../stores/classes'
import { useNavigation } from '../stores/navigation'
import { words } from '../words'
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
  FIGURES.map((name) => ({ label: words.lesson[name], value: summary[name] })).filter(
    ({ value }, place) => value > 0 || place === 0,
  ),
)

const close = () => arcade.send({ type: 'lesson-close' })

function openReports() {
  classes.classId = classId
  navigation.go({ page: 'teacher', props: { tab: 'reports' } })
  void close()
}

useKeys({ enter: openReports, 'letter-m': close })
</script>

<template>
  <ScreenFrame :title="words.lesson.wellDone(className)">
    <div class="abreast cards">
      <TitledCard :title="words.lesson.together"><StatList :stats="stats" /></TitledCard>
      <HighlightCards :highlights="summary" />
    </div>
    <template #actions>
      <ArcadeButton cap="M" @click="close">{{ words.lesson.menu }}</ArcadeButton>
      <ArcadeButton primary :cap="words.keys.enter" @click="openReports">{{
        words.lesson.reports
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
