<script setup lang="ts">
import { computed } from 'vue'
import type { DrawDetail } from '../../../src-main/games/quick-draw/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { StatList, t } from '../../ui'

const { match, player } = defineProps<{ match: MatchView<DrawDetail>; player: number }>()
const stats = computed(() => {
  const { hits = 0, fouls = 0, bestMs = null, medianMs = null } = match.detail.tallies[player] ?? {}
  return [
    { label: t('draw.hits'), value: hits },
    { label: t('draw.fouls'), value: fouls },
    { label: t('draw.best'), value: t('whack.milliseconds', { ms: bestMs }) },
    { label: t('draw.median'), value: t('whack.milliseconds', { ms: medianMs }) },
  ]
})
</script>

<template>
  <StatList :stats="stats" />
</template>
