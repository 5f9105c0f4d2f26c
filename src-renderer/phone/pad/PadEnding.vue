<script setup lang="ts">
import { computed } from 'vue'
import type { PadTurn, Verdict } from '../../../src-main/protocol/pads'
import { solved } from '../../games/mind-solve/answers'
import ChipArt from '../../games/mind-solve/ChipArt.vue'
import { ConfettiFall, SegmentDigits, t, TrophyArt } from '../../ui'
import PadNotice from './PadNotice.vue'

const { turn } = defineProps<{ turn: PadTurn; missed: Verdict[] }>()
const won = computed(() => turn.outcome === 'won')
const title = computed(() => {
  if (won.value && turn.team) return t('pad.teamWon')
  return turn.outcome ? t(`pad.endings.${turn.outcome}`) : t('pad.wellDone')
})
</script>

<template>
  <PadNotice :title="title">
    <template #art>
      <TrophyArt v-if="won" />
      <ChipArt v-else mood="pleased" />
    </template>
    <p class="row well score">
      {{ t('pad.score') }}<SegmentDigits data-testid="score" :value="turn.score" />
    </p>
    <section
      v-if="missed.length > 0"
      class="sticker"
      tabindex="0"
      :aria-label="t('pad.toPractise')"
    >
      <h2>{{ t('pad.toPractise') }}</h2>
      <ul>
        <li v-for="mistake in missed" :key="mistake.text">{{ solved(mistake) }}</li>
      </ul>
    </section>
    <ConfettiFall v-if="won" />
  </PadNotice>
</template>

<style scoped>
.score {
  --accent: var(--yellow);
  align-self: center;
  gap: var(--space-l);
  padding: var(--space-m) 2rem;
}
.segments {
  font-size: 5rem;
}
section {
  padding: var(--space-m);
  overflow-y: auto;
}
h2 {
  font-size: 2.4rem;
}
ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-s) 3rem;
  padding-top: var(--space-s);
  font-weight: 600;
}
</style>
