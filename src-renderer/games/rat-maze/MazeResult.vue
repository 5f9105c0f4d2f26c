<script setup lang="ts">
import type { MazeDetail, MazeOptions } from '../../../src-main/games/rat-maze/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { t, TitledCard } from '../../ui'
import { keypadLayout } from './layout'
import MazeRoute from './MazeRoute.vue'

defineProps<{ match: MatchView<MazeDetail, MazeOptions> }>()
</script>

<template>
  <TitledCard v-if="match.detail.best" class="best" :title="t('maze.best')">
    <MazeRoute
      :layout="keypadLayout(match.options.ends)"
      :route="match.detail.best"
      :paneer="match.detail.paneer"
      :note="match.detail.layoutChanged ? t('maze.layoutChanged') : undefined"
    />
  </TitledCard>
</template>

<style scoped>
.best {
  --accent: var(--yellow);
}
</style>
