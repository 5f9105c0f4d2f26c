<script setup lang="ts">
import { computed } from 'vue'
import type { WhackDetail } from '../../../src-main/games/whack-a-mole/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { nameOf } from '../../play/match/players'
import { StatList, t } from '../../ui'
import LabSummary from './LabSummary.vue'
import MoleArt from './MoleArt.vue'

/** Ranks go by the share of moles hit, so that a short turn or slow moles can earn any of them. */
const RANKS = [
  { from: 0.9, name: 'master', outfit: 'crown' },
  { from: 0.6, name: 'catcher', outfit: 'party' },
  { from: 0.3, name: 'spotter', outfit: 'specs' },
  { from: 0, name: 'starter', outfit: 'bow' },
] as const

const { match, player } = defineProps<{ match: MatchView<WhackDetail>; player: number }>()
const tally = computed(() => match.detail.tallies[player])
const rank = computed(() => {
  if (!tally.value) return undefined
  const { hits, misses, wrongPresses } = tally.value
  return RANKS.find(({ from }) => hits / Math.max(1, hits + misses + wrongPresses) >= from)
})
</script>

<template>
  <LabSummary
    v-if="tally && match.detail.trial"
    :reactions-ms="match.players[player]?.reactionsMs ?? []"
    :all-ms="match.players.flatMap(({ reactionsMs = [] }) => reactionsMs)"
    :name="nameOf(match, player)"
    :tally="tally"
  />
  <div v-else-if="tally && rank" class="room">
    <div class="loose-stack summary">
      <div class="row rank">
        <MoleArt class="art" pose="up" :outfit="rank.outfit" />
        <strong>{{ t(`whack.ranks.${rank.name}`) }}</strong>
        <span v-if="tally.bestStreak > 1">{{
          t('whack.bestStreak', { hits: tally.bestStreak })
        }}</span>
      </div>
      <StatList
        class="stats"
        :stats="[
          { label: t('whack.hits'), value: tally.hits },
          { label: t('whack.misses'), value: tally.misses },
          { label: t('whack.wrongPresses'), value: tally.wrongPresses },
          { label: t('whack.best'), value: t('whack.milliseconds', { ms: tally.bestMs }) },
          { label: t('whack.median'), value: t('whack.milliseconds', { ms: tally.medianMs }) },
        ]"
      />
    </div>
  </div>
</template>

<style scoped>
.room {
  container-type: size;
}
.summary {
  height: 100%;
  grid-template: minmax(0, 1fr) / 2fr minmax(16rem, 3fr);
}
.rank {
  flex-direction: column;
  justify-content: center;
  gap: 0.2rem;
  text-align: center;
}
.art {
  width: 100%;
  min-height: 0;
  max-height: 14rem;
}
strong {
  padding: 0.1em 0.4em;
  border: var(--line);
  border-radius: var(--radius-s);
  background: var(--yellow);
  font: 400 1.35rem / 1.1 var(--font-display);
  rotate: -3deg;
}
.summary .stats {
  font-size: var(--text-m);
}
/* Beside a podium there is little width, and below one little height. */
@container (max-width: 24rem) {
  .summary {
    grid-template: minmax(0, 1fr) auto / 1fr;
    gap: 0.2rem;
  }
  .rank {
    flex-direction: row;
    gap: var(--space-s);
  }
  .art {
    width: 4.6rem;
    height: 100%;
  }
  .rank span {
    display: none;
  }
  .stats :deep(dd) {
    font-size: 1.4rem;
  }
}
@container (max-width: 24rem) and (min-height: 18rem) {
  .rank {
    flex-direction: column;
    gap: 0;
  }
  .art {
    width: 100%;
  }
}
@container (max-height: 11rem) {
  .summary .stats,
  .stats :deep(dd) {
    font-size: min(1.25rem, 15cqh);
    line-height: 1;
  }
  .stats :deep(div) {
    padding: 1cqh 0;
  }
  .rank span {
    font-size: 1rem;
  }
}
</style>
