<script setup lang="ts">
import type { CabinetView } from '../../../src-main/protocol/cabinet'
import type { BoardView } from '../../../src-main/protocol/parts'
import BoardReport from './BoardReport.vue'
import PortChoice from './PortChoice.vue'

defineProps<{ cabinet: CabinetView; board: BoardView }>()
</script>

<template>
  <div class="abreast">
    <PortChoice :chosen="cabinet.board" />
    <BoardReport :cabinet="cabinet" :board="board" />
  </div>
</template>
