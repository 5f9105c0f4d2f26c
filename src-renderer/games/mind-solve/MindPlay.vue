<script setup lang="ts">
import { computed } from 'vue'
import type { MindDetail } from '../../../src-main/games/mind-solve/contract'
import type { MatchView } from '../../../src-main/protocol/view'
import NoticeBanner from '../../components/NoticeBanner.vue'
import TurnClock from '../../match/TurnClock.vue'
import AnswerField from './AnswerField.vue'
import TouchKeypad from './TouchKeypad.vue'
import { mindWords as words } from './words'

const { match } = defineProps<{ match: MatchView<MindDetail> }>()
const last = computed(() => match.detail.last)
const correction = computed(() => (!match.question && !last.value?.right ? last.value : null))
</script>

<template>
  <div class="mind">
    <TurnClock class="clock" :match="match" />
    <div class="sticker slate" :class="{ starred: match.question?.bonus }">
      <div class="remark" role="status">
        <NoticeBanner v-if="correction" tone="bad">{{ words.wrong(correction) }}</NoticeBanner>
        <NoticeBanner v-else-if="last?.right" :key="last.serial" tone="good">{{
          words.right(last)
        }}</NoticeBanner>
        <NoticeBanner v-if="match.question?.bonus" class="star">{{ words.starred }}</NoticeBanner>
      </div>
      <div aria-live="polite">
        <p v-if="correction" class="sum correction" data-testid="correction">
          {{ words.solved(correction) }}
        </p>
        <p v-else-if="match.question" class="sum" data-testid="question">
          {{ match.question.text }}
        </p>
      </div>
      <AnswerField :entry="match.detail.entry" />
    </div>
    <TouchKeypad />
  </div>
</template>

<style scoped>
.mind {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 1fr 20rem;
  gap: 0.7rem var(--space-m);
}
.clock {
  grid-column: 1 / -1;
}
.slate {
  display: grid;
  grid-template-rows: 3rem 1fr auto;
  place-items: center;
  padding: var(--space-m);
  container-type: inline-size;
}
.starred {
  background: var(--yellow);
}
.remark {
  display: flex;
  gap: var(--space-s);
}
.remark > * {
  animation: pop var(--spring);
}
.star::before {
  content: '';
  display: inline-block;
  width: 1em;
  height: 1em;
  margin-right: 0.3em;
  background: var(--ink);
  vertical-align: -0.1em;
  clip-path: polygon(
    50% 0,
    63% 35%,
    100% 38%,
    71% 61%,
    81% 98%,
    50% 77%,
    19% 98%,
    29% 61%,
    0 38%,
    37% 35%
  );
}
.sum {
  font: 400 min(20cqi, 10rem) / 1 var(--font-display);
  white-space: nowrap;
}
.correction {
  font-size: 13cqi;
}
@media (orientation: portrait) {
  .mind {
    grid-template: auto 1fr 1fr / 1fr;
  }
}
</style>
