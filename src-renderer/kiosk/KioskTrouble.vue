<script setup lang="ts">
import type { Button } from '../../src-main/protocol/parts'
import type { BoardView } from '../../src-main/protocol/view'
import NoticeBanner from '../components/NoticeBanner.vue'
import { words } from '../words'

defineProps<{ board: BoardView; stuck: Button[] }>()
</script>

<template>
  <div role="status">
    <NoticeBanner
      v-if="board.status === 'lost' || (board.status !== 'ready' && board.port)"
      tone="warning"
      >{{ words.kiosk.noBoard }}</NoticeBanner
    >
    <NoticeBanner v-else-if="stuck.length > 0" tone="warning">{{
      words.kiosk.stuck(stuck)
    }}</NoticeBanner>
  </div>
</template>
