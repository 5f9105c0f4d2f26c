<script setup lang="ts">
import { DIGITS } from '../../src-main/protocol/parts'
import type { MatchView } from '../../src-main/protocol/view'
import ArcadeButton from '../components/ArcadeButton.vue'
import GamePoster from '../components/GamePoster.vue'
import type { GameScreens } from '../games/game-screens'
import { each, useKeys } from '../input/keys'
import { useArcade } from '../stores/arcade'
import { words } from '../words'

const { match } = defineProps<{ match: MatchView; game: GameScreens }>()
const emit = defineEmits<{ close: [] }>()
const arcade = useArcade()

function choose(type: 'resume' | 'restart' | 'reset' | 'menu') {
  if (type !== 'resume' || match.phase === 'paused') void arcade.send({ type })
  emit('close')
}

useKeys({
  ...each([...DIGITS, 'enter', 'space', 'escape'], () => choose('resume')),
  'letter-t': () => choose('restart'),
  'letter-r': () => choose('reset'),
  'letter-m': () => choose('menu'),
})
</script>

<template>
  <div class="abreast">
    <GamePoster class="sticker" :game="game" />
    <div class="choices">
      <h1 class="headline">{{ words.match.paused }}</h1>
      <p>{{ words.match.pausedBy[match.pausedBy ?? 'player'] }}</p>
      <ArcadeButton primary :cap="words.keys.enter" @click="choose('resume')">{{
        words.match.resume
      }}</ArcadeButton>
      <ArcadeButton cap="T" @click="choose('restart')">{{ words.match.restart }}</ArcadeButton>
      <ArcadeButton cap="R" @click="choose('reset')">{{ words.match.reset }}</ArcadeButton>
      <ArcadeButton cap="M" @click="choose('menu')">{{ words.match.menu }}</ArcadeButton>
    </div>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: 24rem;
  place-content: center;
  gap: var(--space-m);
  text-align: center;
}
</style>
