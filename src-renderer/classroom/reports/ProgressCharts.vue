<script setup lang="ts">
import { computed } from 'vue'
import type { DayOfProgress } from '../../../src-main/protocol/reports'
import { t } from '../../ui'
import ProgressChart from './ProgressChart.vue'

const { days } = defineProps<{ days: DayOfProgress[] }>()

/** Noon is added because a date without a time is read as UTC, which may be the day before. */
const dateOf = (day: string) => new Date(`${day}T12:00`)

const shares = computed(() =>
  days.map(({ day, right, answers }) => ({ date: dateOf(day), value: right / answers })),
)
const times = computed(() =>
  days.flatMap(({ day, medianMs }) =>
    medianMs === null ? [] : [{ date: dateOf(day), value: medianMs }],
  ),
)
const topMs = computed(
  () => (Math.floor(Math.max(...times.value.map(({ value }) => value)) / 2000) + 1) * 2000,
)
</script>

<template>
  <div class="progress">
    <ProgressChart
      :title="t('reports.shareRight')"
      :points="shares"
      :top="1"
      :format="(share) => t('reports.percent', { share })"
    />
    <ProgressChart
      v-if="times.length > 0"
      :title="t('reports.medianTime')"
      :points="times"
      :top="topMs"
      :format="(ms) => t('reports.seconds', { seconds: ms / 1000 })"
    />
    <p v-if="days.length === 1">{{ t('reports.oneDay') }}</p>
  </div>
</template>

<style scoped>
.progress {
  display: flex;
  flex-direction: column;
  gap: var(--space-s);
}
figure {
  flex: 1;
  min-height: 0;
}
p {
  font-size: var(--text-s);
}
</style>
