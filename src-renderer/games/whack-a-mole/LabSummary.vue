<script setup lang="ts">
import { computed } from 'vue'
import type { WhackTally } from '../../../src-main/games/whack-a-mole/contract'
import { saveFile } from '../../app/link/transfers'
import { ArcadeButton, listOf, t } from '../../ui'
import { histogram, labCsv, quantile } from './lab-figures'

const { reactionsMs, allMs, name } = defineProps<{
  reactionsMs: number[]
  allMs: number[]
  name: string
  tally: WhackTally
}>()
const bars = computed(() => histogram(reactionsMs, allMs))
const quartile = (share: number) => Math.round(quantile(reactionsMs, share) ?? 0)
const save = () => saveFile(t('whack.lab.fileName', { name }), [labCsv(reactionsMs)])
</script>

<template>
  <div v-if="reactionsMs.length > 0" class="lab">
    <div
      class="bars"
      role="img"
      :aria-label="
        t('whack.lab.histogram', {
          fromMs: bars.fromMs,
          barMs: bars.barMs,
          counts: listOf(bars.counts, 'unit'),
        })
      "
    >
      <div
        v-for="(count, bar) in bars.counts"
        :key="bar"
        :style="{ '--share': count / Math.max(...bars.counts) }"
      >
        <small>{{ count || '' }}</small><i />
      </div>
    </div>
    <p class="axis">
      <span>{{ t('whack.milliseconds', { ms: bars.fromMs }) }}</span>
      <span>{{
        t('whack.milliseconds', { ms: bars.fromMs + bars.barMs * bars.counts.length })
      }}</span>
    </p>
    <div class="figures">
      <p>
        <b>{{ t('whack.lab.median', { ms: quartile(0.5) }) }}</b>
        {{ t('whack.lab.spread', { fromMs: quartile(0.25), toMs: quartile(0.75) }) }}
        {{ t('whack.lab.slips', { falseStarts: tally.falseStarts, misses: tally.misses }) }}
      </p>
      <ArcadeButton small @click="save">{{ t('whack.lab.csv') }}</ArcadeButton>
    </div>
  </div>
  <p v-else>{{ t('whack.lab.none') }}</p>
</template>

<style scoped>
.lab {
  display: grid;
  grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
  font-size: 1rem;
}
.bars {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  grid-template-rows: minmax(0, 1fr);
  border-bottom: var(--line);
}
.bars div {
  display: flex;
  flex-direction: column;
  justify-content: end;
  text-align: center;
}
i {
  height: calc((100% - 1.2rem) * var(--share));
  margin-inline: 0.1rem;
  border-radius: 0.3rem 0.3rem 0 0;
  background: var(--ground-lit);
}
.axis,
.figures {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-s);
}
.figures button {
  flex: none;
}
</style>
