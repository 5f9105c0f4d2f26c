<script setup lang="ts">
import { computed } from 'vue'
import type { LadderDetail } from '../../../src-main/games/rat-ladder/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { t, TitledCard } from '../../ui'
import LadderBoard from './LadderBoard.vue'

/** The maze before the run, and its best route afterwards. */
const { match } = defineProps<{ match: MatchView<LadderDetail> }>()
const isReady = computed(() => match.phase === 'ready')
</script>

<template>
  <TitledCard
    :plain="!isReady"
    :title="isReady ? t('ladder.level', { level: match.detail.level }) : t('ladder.best')"
  >
    <LadderBoard
      aria-hidden="true"
      :maze="match.detail.maze"
      :path="isReady ? [1] : (match.detail.best ?? [])"
    />
  </TitledCard>
</template>
