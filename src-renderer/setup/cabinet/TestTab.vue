<script setup lang="ts">
import type { CabinetView } from '../../../src-main/protocol/cabinet'
import type { BoardView, PanelView } from '../../../src-main/protocol/parts'
import NoticeBanner from '../../ui/components/NoticeBanner.vue'
import { words } from '../../words'
import InputTest from './InputTest.vue'
import OutputTest from './OutputTest.vue'

defineProps<{ cabinet: CabinetView; board: BoardView; panel: PanelView }>()
const text = words.cabinet.test
</script>

<template>
  <div v-if="cabinet.test" class="test">
    <NoticeBanner v-if="board.status !== 'ready'" tone="warning">{{ text.noBoard }}</NoticeBanner>
    <NoticeBanner v-else-if="cabinet.stuckButtons.length > 0" tone="bad" role="alert">{{
      text.stuck(cabinet.stuckButtons)
    }}</NoticeBanner>
    <NoticeBanner v-else>{{ text.hint }}</NoticeBanner>
    <div class="abreast">
      <InputTest
        :test="cabinet.test"
        :stuck="cabinet.stuckButtons"
        :wired="board.wired"
        :switches="panel.switches"
      />
      <OutputTest
        :trying="cabinet.test.trying"
        :disabled-motors="cabinet.disabledMotors"
        :wired="board.wired"
      />
    </div>
  </div>
</template>

<style scoped>
.test {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.7rem;
}
.test > .notice {
  box-shadow: none;
  font-size: 1.05rem;
}
</style>
