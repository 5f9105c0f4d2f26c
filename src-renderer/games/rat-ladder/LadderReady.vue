<script setup lang="ts">
import type { LadderDetail } from '../../../src-main/games/rat-ladder/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { t, TitledCard } from '../../ui'
import LadderBoard from './LadderBoard.vue'

defineProps<{ match: MatchView<LadderDetail> }>()
</script>

<template>
  <TitledCard :title="t('ladder.level', { level: match.detail.level })">
    <LadderBoard aria-hidden="true" :maze="match.detail.maze" :path="[1]" />
  </TitledCard>
</template>
