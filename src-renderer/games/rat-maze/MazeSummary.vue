<script setup lang="ts">
import { computed } from 'vue'
import type { MazeDetail, MazeOptions } from '../../../src-main/games/rat-maze/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { waitingName } from '../../play/match/players'
import { t } from '../../ui'
import { keypadLayout } from './layout'
import MazeRoute from './MazeRoute.vue'

const { match, player } = defineProps<{
  match: MatchView<MazeDetail, MazeOptions>
  player: number
}>()
const run = computed(() => match.detail.runs[player])
/** After a practice turn, the routes on show are not those that decided the round. */
const wonBy = computed(() =>
  match.winner === player && !match.players.some(({ isPractice }) => isPractice)
    ? match.detail.wonBy
    : null,
)

const note = computed(() => {
  const waiting = waitingName(match)
  if (waiting) return t('maze.keepLookingAway', { name: waiting })
  if (wonBy.value) return t(`maze.wonBy.${wonBy.value}`)
  return run.value?.cameOut ? undefined : t('maze.stayedIn')
})
</script>

<template>
  <MazeRoute
    v-if="run"
    :layout="keypadLayout(match.options.ends)"
    :route="run"
    :paneer="match.detail.paneer"
    :took-ms="run.tookMs"
    :note="note"
    :won="!!wonBy"
  />
</template>
