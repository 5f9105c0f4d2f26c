<script setup lang="ts">
import { computed } from 'vue'
import type { LadderDetail } from '../../../src-main/games/rat-ladder/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { t } from '../../ui'
import { describeRoute } from './advice'
import LadderBoard from './LadderBoard.vue'
import StarRow from './StarRow.vue'

const { match, player } = defineProps<{ match: MatchView<LadderDetail>; player: number }>()
const run = computed(() => match.detail.runs[player])
const allPlayed = computed(() => match.players.every(({ played }) => played))
</script>

<template>
  <div v-if="run" class="footed summary">
    <LadderBoard v-if="allPlayed" aria-hidden="true" :maze="match.detail.maze" :path="run.path" />
    <p v-else>{{ t('ladder.secret') }}</p>
    <footer class="row">
      <StarRow v-if="!match.detail.search" class="stars" :stars="run.stars" />
      {{ describeRoute('soFar', run.path, match.detail.maze) }}
    </footer>
  </div>
</template>

<style scoped>
.summary {
  gap: 0.6rem;
}
p {
  place-self: center;
  text-align: center;
}
footer {
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 var(--space-s);
}
.stars {
  height: 2rem;
}
</style>
