<script setup lang="ts">
import { computed } from 'vue'
import type { WhackDetail } from '../../../src-main/games/whack-a-mole/contract'
import type { MatchView } from '../../../src-main/protocol/view'
import StatList from '../../components/StatList.vue'
import { whackWords as words } from './words'

const { match, player } = defineProps<{ match: MatchView<WhackDetail>; player: number }>()
const tally = computed(() => match.detail.tallies[player])
</script>

<template>
  <StatList
    v-if="tally"
    :stats="[
      { label: words.hits, value: tally.hits },
      { label: words.misses, value: tally.misses },
      { label: words.wrongPresses, value: tally.wrongPresses },
      { label: words.best, value: words.milliseconds(tally.bestMs) },
      { label: words.median, value: words.milliseconds(tally.medianMs) },
    ]"
  />
</template>
