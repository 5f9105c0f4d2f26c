<script setup lang="ts">
import type { MazeDetail, MazeOptions } from '../../../src-main/games/rat-maze/contract'
import type { MatchView } from '../../../src-main/protocol/view'
import { useArcade } from '../../stores/arcade'
import MazeGrid from './MazeGrid.vue'
import MazeNotices from './MazeNotices.vue'
import { mazeWords as words } from './words'

defineProps<{ match: MatchView<MazeDetail, MazeOptions> }>()
const arcade = useArcade()
</script>

<template>
  <div class="ready">
    <MazeGrid
      :paneer="match.detail.paneer"
      :doors="match.options.ends === 'corner'"
      :pickable="arcade.view?.panel.switchesSettable"
      @pick="(block) => arcade.setSwitch(block, !match.detail.paneer.includes(block))"
    />
    <div class="notes">
      <MazeNotices :match="match" />
      <p v-if="arcade.view?.panel.switchesSettable">{{ words.tapToLay }}</p>
    </div>
  </div>
</template>

<style scoped>
.ready {
  display: grid;
  grid-template-columns: 3fr 2fr;
  gap: var(--space-m);
}
.notes {
  display: grid;
  align-content: center;
  gap: var(--space-m);
  text-align: center;
}
</style>
