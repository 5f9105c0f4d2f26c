<script setup lang="ts">
import { computed } from 'vue'
import type { MindDetail } from '../../../src-main/games/mind-solve/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { t } from '../../ui'
import ChipArt from './ChipArt.vue'
import MarkArt from './MarkArt.vue'

/** Lines in the list of wrong answers. If there are more, the last line counts the rest. */
const PLACES = 8
/** Up to this many wrong answers get a line each, in larger type. */
const FEW = 3

const { match, player } = defineProps<{
  match: MatchView<Pick<MindDetail, 'missed'>>
  player: number
}>()
const score = computed(() => match.players[player]?.score ?? 0)
const missed = computed(() => match.detail.missed[player] ?? [])
const shown = computed(() =>
  missed.value.slice(0, missed.value.length > PLACES ? PLACES - 1 : PLACES),
)
</script>

<template>
  <div class="stack summary">
    <dl>
      <div>
        <dt>{{ t('mind.rightAnswers') }}</dt>
        <dd class="row"><MarkArt mark="right" />{{ score }}</dd>
      </div>
      <div>
        <dt>{{ t('mind.wrongAnswers') }}</dt>
        <dd class="row"><MarkArt mark="wrong" />{{ missed.length }}</dd>
      </div>
    </dl>
    <div class="misses">
      <ul v-if="missed.length" :class="{ few: missed.length <= FEW }">
        <li v-for="({ text, answer }, index) in shown" :key="index">
          {{ text }} = <b>{{ answer }}</b>
        </li>
        <li v-if="missed.length > shown.length" class="more">
          {{ t('mind.more', { count: missed.length - shown.length }) }}
        </li>
      </ul>
      <p v-else>
        <ChipArt :mood="score ? 'pleased' : 'thinking'" />{{
          score ? t('mind.noneMissed') : t('mind.noneTried')
        }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.summary {
  grid-template-rows: auto minmax(0, 1fr);
}
dl {
  display: flex;
  justify-content: space-around;
  padding-bottom: 0.4rem;
  border-bottom: 0.15rem dotted var(--paper-shade);
  font-size: 1.05rem;
}
dd {
  justify-content: center;
  gap: 0.4rem;
  font: 400 2.2rem / 1.1 var(--font-display);
}
dd svg {
  width: 1.9rem;
}
.misses {
  container-type: size;
  display: grid;
  align-items: center;
}
ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.3em;
  font-size: min(5.6cqi, 13cqb);
}
li {
  flex: 0 0 calc(50% - 0.15em);
  padding-block: 0.12em;
  border: var(--line-thin);
  border-radius: var(--radius-s);
  background: var(--white);
  text-align: center;
  white-space: nowrap;
}
.more {
  border-style: dashed;
  background: none;
}
.few {
  font-size: min(9cqi, 17cqb);
}
.few li {
  flex-basis: 100%;
}
@container (aspect-ratio < 1.3) {
  ul {
    font-size: min(9cqi, 6.2cqb);
  }
  li {
    flex-basis: 100%;
  }
}
p {
  display: grid;
  justify-items: center;
  font-weight: 600;
}
p svg {
  height: min(100cqb - 2rem, 60cqi);
}
</style>
