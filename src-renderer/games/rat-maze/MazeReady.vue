<script setup lang="ts">
import { computed } from 'vue'
import type { MazeDetail, MazeOptions } from '../../../src-main/games/rat-maze/contract'
import { BLOCKS } from '../../../src-main/protocol/parts'
import type { MatchView } from '../../../src-main/protocol/play'
import { useArcade } from '../../app/stores/arcade'
import { t } from '../../ui'
import { keypadLayout } from './layout'
import MazeBoard from './MazeBoard.vue'
import MazeNotices from './MazeNotices.vue'

const { match } = defineProps<{ match: MatchView<MazeDetail, MazeOptions> }>()
const arcade = useArcade()
/** Both players must get the same layout, or the round sets no record. */
const isSecond = computed(() => match.players.some(({ played }) => played))
const canLay = computed(() => arcade.view?.panel.switchesSettable && !isSecond.value)

function toggle(picked: number) {
  const block = BLOCKS[picked - 1]
  if (block) void arcade.setSwitch(block, !match.detail.paneer.includes(block))
}
</script>

<template>
  <div class="footed ready">
    <MazeBoard
      :layout="keypadLayout(match.options.ends)"
      :paneer="match.detail.paneer"
      :pickable="canLay"
      @pick="toggle"
    />
    <div class="row notes">
      <MazeNotices :match="match" />
      <p v-if="canLay">{{ t('maze.tapToLay') }}</p>
      <p v-else-if="isSecond && !match.detail.layoutChanged">{{ t('maze.sameLayout') }}</p>
    </div>
  </div>
</template>

<style scoped>
.ready {
  gap: 0.7rem;
}
.notes {
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-s) var(--space-m);
  font-size: 1.1rem;
  text-align: center;
}
</style>
