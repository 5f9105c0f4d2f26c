<script setup lang="ts">
import type { BoardView, Button } from '../../src-main/protocol/parts'
import NoticeBanner from '../ui/components/NoticeBanner.vue'
import { words } from '../words'
import { useExpectedBoard } from './expected-board'

defineProps<{ board: BoardView; stuck: Button[] }>()
const isExpected = useExpectedBoard()
</script>

<template>
  <div role="status">
    <NoticeBanner
      v-if="board.status === 'lost' || (board.status !== 'ready' && (board.port || isExpected))"
      tone="warning"
      >{{ words.kiosk.noBoard }}</NoticeBanner
    >
    <NoticeBanner v-else-if="stuck.length > 0" tone="warning">{{
      words.kiosk.stuck(stuck)
    }}</NoticeBanner>
  </div>
</template>
