<script setup lang="ts">
import DomeButton from '../components/DomeButton.vue'
import GamePoster from '../components/GamePoster.vue'
import type { GameScreens } from '../games/game-screens'
import { words } from '../words'

defineProps<{ game: GameScreens; number: number; chosen: boolean }>()
defineEmits<{ play: []; howTo: [] }>()
</script>

<template>
  <div class="card" :class="{ chosen }" :style="{ '--accent': game.colour }">
    <button
      type="button"
      class="sticker play"
      :aria-label="words.menu.playGame(game.words.title)"
      @click="$emit('play')"
    >
      <GamePoster :game="game" />
      <span class="label">
        <DomeButton class="number">{{ number }}</DomeButton>
        <strong>{{ game.words.title }}</strong>
        {{ game.words.tagline }}
      </span>
    </button>
    <button
      type="button"
      class="help"
      :aria-label="words.menu.howToGame(game.words.title)"
      @click="$emit('howTo')"
    >
      <DomeButton>?</DomeButton>
    </button>
  </div>
</template>

<style scoped>
.card {
  position: relative;
  display: grid;
  transition: translate var(--spring);
}
.chosen {
  translate: 0 -0.35rem;
}
.play {
  display: grid;
  grid-template: minmax(0, 1fr) auto / 1fr;
  align-items: stretch;
  overflow: hidden;
}
.chosen .play {
  box-shadow:
    0 0 0 0.3rem var(--white),
    0 0.45rem 0 0.3rem var(--ink);
}
.label {
  position: relative;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.2rem;
  padding: 0 var(--space-s) var(--space-m);
  border-top: var(--line);
}
.number {
  margin-top: -1em;
  font-size: 2rem;
}
strong {
  font: 400 2.4rem / 1.1 var(--font-display);
}
.help {
  --accent: var(--paper);
  position: absolute;
  top: 0;
  left: 0;
  padding: 0.7rem;
  font-size: 1.4rem;
}
@media (orientation: portrait) {
  .play {
    grid-template: 1fr / 1fr 1fr;
  }
  .label {
    border-top: 0;
    border-left: var(--line);
  }
  .number {
    margin: 0 0 var(--space-s);
  }
}
</style>
