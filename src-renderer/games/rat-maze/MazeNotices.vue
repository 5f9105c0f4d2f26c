<script setup lang="ts">
import { computed } from 'vue'
import type { MazeDetail } from '../../../src-main/games/rat-maze/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { useArcade } from '../../app/stores/arcade'
import { waitingName } from '../../play/match/players'
import { NoticeBanner, t } from '../../ui'

const { match } = defineProps<{ match: MatchView<MazeDetail> }>()
const arcade = useArcade()

const notices = computed(() => {
  const waiting = waitingName(match)
  const isFirst = !match.players.some(({ played }) => played) && match.phase === 'ready'
  const bare = isFirst && match.detail.paneer.length === 0 && !arcade.view?.panel.switchesSettable
  return [
    waiting && t('maze.lookAway', { name: waiting }),
    bare && t('maze.closeSwitches'),
    match.detail.layoutChanged && t('maze.layoutChanged'),
  ].filter((notice) => typeof notice === 'string')
})
</script>

<template>
  <NoticeBanner v-for="notice in notices" :key="notice" tone="warning">{{ notice }}</NoticeBanner>
</template>
