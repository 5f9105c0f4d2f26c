<script setup lang="ts">
import { computed } from 'vue'
import type { MazeDetail, MazeOptions } from '../../../src-main/games/rat-maze/contract'
import { ARROWS, DIGITS } from '../../../src-main/protocol/parts'
import type { MatchView } from '../../../src-main/protocol/view'
import ArcadeButton from '../../components/ArcadeButton.vue'
import KeyHint from '../../components/KeyHint.vue'
import NoticeBanner from '../../components/NoticeBanner.vue'
import StatList from '../../components/StatList.vue'
import { each, useKeys } from '../../input/keys'
import { useArcade } from '../../stores/arcade'
import MazeGrid from './MazeGrid.vue'
import MazeNotices from './MazeNotices.vue'
import { mazeWords as words } from './words'

const { match } = defineProps<{ match: MatchView<MazeDetail, MazeOptions> }>()
const arcade = useArcade()
const run = computed(() => match.detail.runs[match.turn])

const advice = computed(() => {
  const { bump, legal } = match.detail
  if (legal.length === 0) return words.stuck
  if (bump) return words.rules[bump.rule]
  return run.value?.path.length ? words.carryOn : words.begin
})

useKeys(each([...DIGITS, ...ARROWS, 'enter', 'back'], arcade.key))
</script>

<template>
  <div class="abreast">
    <MazeGrid
      pickable
      :paneer="match.detail.paneer"
      :route="run"
      :legal="match.detail.legal"
      :doors="match.options.ends === 'corner'"
      @pick="(block) => arcade.key(`${block}`)"
    />
    <div class="side">
      <MazeNotices :match="match" />
      <div class="advice" role="status" data-testid="advice">
        <NoticeBanner
          :key="match.detail.bump?.serial"
          :class="{ bumped: match.detail.bump }"
          :tone="match.detail.bump ? 'bad' : undefined"
          >{{ advice }}</NoticeBanner
        >
      </div>
      <StatList
        class="well stats"
        :stats="[
          { label: words.pathLabel, value: words.path(run?.path ?? []) },
          { label: words.paneer, value: run?.eaten.length ?? 0 },
        ]"
      />
      <footer>
        <KeyHint :keys="words.moveKeys">{{ words.move }}</KeyHint>
        <ArcadeButton primary cap="0" @click="arcade.key('0')">{{ words.finish }}</ArcadeButton>
      </footer>
    </div>
  </div>
</template>

<style scoped>
.side {
  display: flex;
  flex-direction: column;
  gap: var(--space-m);
}
.advice {
  display: grid;
  flex: 1;
  font-size: 2.2rem;
}
.advice > * {
  align-content: center;
}
.bumped {
  animation: shake 120ms 2;
}
.stats {
  padding: var(--space-s) var(--space-m);
}
footer {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
</style>
