<script setup lang="ts">
import { computed } from 'vue'
import { useScoreTables } from '../../play/scores/score-tables'
import ScoreList from '../../play/scores/ScoreList.vue'
import { t } from '../../ui'

const { game, signed } = defineProps<{ game: string; signed: string[] }>()
const allTime = useScoreTables(() => ({ game, list: 'all-time' }))
const today = useScoreTables(() => ({ game, list: 'today' }))

/** The table that holds the initials just entered, or else the one with most entries. */
const shown = computed(() => {
  const lists = [
    ...(allTime.value ?? []).map(({ entries }) => ({ entries, list: 'all-time' as const })),
    ...(today.value ?? []).map(({ entries }) => ({ entries, list: 'today' as const })),
  ].sort((a, b) => b.entries.length - a.entries.length)
  return (
    lists.find(({ entries }) => entries.some(({ entry }) => signed.includes(entry))) ?? lists[0]
  )
})
</script>

<template>
  <div v-if="shown" class="headed">
    <h2>{{ t(`scores.lists.${shown.list}`) }}</h2>
    <ScoreList :entries="shown.entries" :marked="signed" ranked />
  </div>
  <p v-else class="well none">{{ allTime && t('scores.none') }}</p>
</template>

<style scoped>
.none {
  display: grid;
  place-items: center;
  padding: var(--space-l);
  font-size: var(--text-l);
  text-align: center;
}
</style>
