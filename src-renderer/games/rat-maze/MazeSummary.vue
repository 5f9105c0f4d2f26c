<script setup lang="ts">
import { computed } from 'vue'
import type { MazeDetail } from '../../../src-main/games/rat-maze/contract'
import type { MatchView } from '../../../src-main/protocol/view'
import { waitingName } from '../../match/players'
import MazeRoute from './MazeRoute.vue'
import { mazeWords as words } from './words'

const { match, player } = defineProps<{ match: MatchView<MazeDetail>; player: number }>()
const run = computed(() => match.detail.runs[player])

const note = computed(() => {
  const waiting = waitingName(match)
  if (waiting) return words.keepLookingAway(waiting)
  if (match.winner === player && match.detail.wonBy) return words.wonBy[match.detail.wonBy]
  return run.value?.cameOut ? undefined : words.stayedIn
})
</script>

<template>
  <MazeRoute
    v-if="run"
    :route="run"
    :paneer="match.detail.paneer"
    :facts="run.tookMs === null ? [] : [words.took(run.tookMs)]"
    :note="note"
  />
  <p v-else>{{ words.hidden }}</p>
</template>
