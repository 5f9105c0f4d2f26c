<script setup lang="ts">
import { computed } from 'vue'
import type { LadderDetail } from '../../../src-main/games/rat-ladder/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { useArcade } from '../../app/stores/arcade'
import { ArcadeButton, t, TitledCard } from '../../ui'
import LadderBoard from './LadderBoard.vue'

/** The maze before the run, and its best route afterwards. A solo player may try again before seeing that. */
const { match } = defineProps<{ match: MatchView<LadderDetail> }>()
const isReady = computed(() => match.phase === 'ready')
const arcade = useArcade()
const path = computed(() => {
  const { best, runs, search } = match.detail
  if (isReady.value) return [1]
  if (search?.move === 'done') return search.bestSoFar
  return best ?? (runs[0]?.stars === 3 ? runs[0].path : null)
})
</script>

<template>
  <TitledCard
    :plain="!isReady"
    :title="isReady ? t('ladder.level', { level: match.detail.level }) : t('ladder.best')"
  >
    <LadderBoard v-if="path" aria-hidden="true" :maze="match.detail.maze" :path="path" />
    <div v-else class="centred">
      <ArcadeButton shortcut="b" @click="arcade.send({ type: 'next' })">{{
        t('ladder.showBest')
      }}</ArcadeButton>
      <p v-if="!match.detail.search && !match.hasSeenAnswer">{{ t('ladder.thenPractice') }}</p>
    </div>
  </TitledCard>
</template>
