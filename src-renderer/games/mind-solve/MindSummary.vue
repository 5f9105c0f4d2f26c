<script setup lang="ts">
import { computed } from 'vue'
import type { MindDetail } from '../../../src-main/games/mind-solve/contract'
import type { MatchView } from '../../../src-main/protocol/view'
import StatList from '../../components/StatList.vue'
import { mindWords as words } from './words'

const MOST_SHOWN = 8

const { match, player } = defineProps<{ match: MatchView<MindDetail>; player: number }>()
const missed = computed(() => match.detail.missed[player] ?? [])
</script>

<template>
  <div class="summary">
    <StatList
      :stats="[
        { label: words.rightAnswers, value: match.players[player]?.score ?? 0 },
        { label: words.wrongAnswers, value: missed.length },
      ]"
    />
    <ul>
      <li v-for="(answered, index) in missed.slice(0, MOST_SHOWN)" :key="index">
        {{ words.solved(answered) }}
      </li>
      <li v-if="missed.length > MOST_SHOWN">{{ words.more(missed.length - MOST_SHOWN) }}</li>
    </ul>
  </div>
</template>

<style scoped>
.summary {
  display: grid;
  align-content: center;
  gap: var(--space-s);
}
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
}
li {
  padding: 0.15em 0.5em;
  border: var(--line-thin);
  border-radius: var(--radius-s);
  background: var(--white);
  font-weight: 600;
}
</style>
