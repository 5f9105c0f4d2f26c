<script setup lang="ts">
import { DIGITS } from '../../../src-main/protocol/parts'
import type { MatchView } from '../../../src-main/protocol/play'
import { useArcade } from '../../app/stores/arcade'
import { useLessonInPlay } from '../../classroom/lessons/screen/use-lesson'
import type { GameScreens } from '../../games/game-screens'
import { ArcadeButton, DomeButton, each, GamePoster, t, useKeys } from '../../ui'
import ResetButton from './ResetButton.vue'

const { match } = defineProps<{ match: MatchView; game: GameScreens }>()
const emit = defineEmits<{ close: [] }>()
const arcade = useArcade()
const lesson = useLessonInPlay()

function choose(type: 'resume' | 'restart' | 'menu') {
  if (type !== 'resume' || match.phase === 'paused') void arcade.send({ type })
  emit('close')
}

useKeys(each([...DIGITS, 'enter', 'space', 'escape'], () => choose('resume')))
</script>

<template>
  <div class="abreast">
    <div class="resting">
      <GamePoster class="sticker" :game="game" />
      <DomeButton class="sign" aria-hidden="true"
        ><svg viewBox="0 0 20 20"><path d="M6 4v12m8-12v12" /></svg
      ></DomeButton>
    </div>
    <div class="middle choices">
      <h1 class="headline">{{ t('match.paused') }}</h1>
      <p v-if="lesson && match.pausedBy === 'player'">{{ t('lesson.paused') }}</p>
      <p v-else>{{ t(`match.pausedBy.${match.pausedBy ?? 'player'}`) }}</p>
      <ArcadeButton primary data-leads-on :cap="t('keys.enter')" @click="choose('resume')">{{
        t('match.resume')
      }}</ArcadeButton>
      <ArcadeButton data-leads-on shortcut="t" @click="choose('restart')">{{
        t('match.restart')
      }}</ArcadeButton>
      <ResetButton v-if="arcade.activity === 'free-play'" @done="emit('close')" />
      <ArcadeButton shortcut="m" @click="choose('menu')">{{
        lesson ? t('lesson.queue') : t('match.menu')
      }}</ArcadeButton>
    </div>
  </div>
</template>

<style scoped>
.resting {
  position: relative;
  display: grid;
  margin-block: var(--space-s);
}
.resting .sign {
  --accent: var(--yellow);
  position: absolute;
  inset: auto auto var(--space-l) var(--space-m);
  font-size: 2.3rem;
}
.sign svg {
  width: 1em;
  stroke: var(--ink);
  stroke-width: 5;
  stroke-linecap: round;
}
.choices {
  grid-template-columns: 24rem;
  gap: var(--space-m);
  text-align: center;
}
</style>
