<script setup lang="ts">
import { useCycleList } from '@vueuse/core'
import { DIGITS } from '../../src-main/protocol/parts'
import ArcadeButton from '../components/ArcadeButton.vue'
import JumperWire from '../components/JumperWire.vue'
import KeyHint from '../components/KeyHint.vue'
import { GAMES } from '../games'
import type { GameScreens } from '../games/game-screens'
import { each, useKeys } from '../input/keys'
import { useArcade } from '../stores/arcade'
import { useNavigation } from '../stores/navigation'
import { words } from '../words'
import GameCard from './GameCard.vue'

const arcade = useArcade()
const navigation = useNavigation()
const { index: chosen, next, prev } = useCycleList(GAMES)
const numbers = DIGITS.slice(1, GAMES.length + 1)

function open(page: 'set-up' | 'how-to', game: GameScreens | undefined) {
  if (game) navigation.go({ page, props: { game } })
}

function openCabinet() {
  if (arcade.view?.cabinet) navigation.go({ page: 'cabinet' })
}

useKeys({
  'letter-c': openCabinet,
  ...each(numbers, (digit) => open('set-up', GAMES[Number(digit) - 1])),
  ...each(['enter', 'space'], () => open('set-up', GAMES[chosen.value])),
  ...each(['left', 'up'], () => prev()),
  ...each(['right', 'down'], () => next()),
  'letter-h': () => open('how-to', GAMES[chosen.value]),
})
</script>

<template>
  <div class="menu">
    <header>
      <JumperWire colour="var(--red)" />
      <h1 class="headline">
        {{ words.menu.brand[0] }} <em>{{ words.menu.brand[1] }}</em>
      </h1>
      <JumperWire colour="var(--green)" />
    </header>
    <div class="abreast">
      <GameCard
        v-for="(game, index) in GAMES"
        :key="game.id"
        :game="game"
        :number="index + 1"
        :chosen="index === chosen"
        @pointermove="chosen = index"
        @play="open('set-up', game)"
        @how-to="open('how-to', game)"
      />
    </div>
    <footer>
      <KeyHint :keys="numbers">{{ words.menu.pick }}</KeyHint>
      <KeyHint :keys="[words.keys.leftRight]">{{ words.menu.choose }}</KeyHint>
      <KeyHint :keys="[words.keys.enter]">{{ words.menu.play }}</KeyHint>
      <KeyHint :keys="['H']">{{ words.menu.howTo }}</KeyHint>
      <ArcadeButton v-if="arcade.view?.cabinet" small cap="C" @click="openCabinet">{{
        words.cabinet.title
      }}</ArcadeButton>
    </footer>
  </div>
</template>

<style scoped>
.menu {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr) auto;
  gap: 1.3rem;
}
header {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
  gap: var(--space-l);
}
h1 {
  font-size: 4.6rem;
  text-align: center;
  rotate: -1.5deg;
}
em {
  color: var(--yellow);
  font-style: normal;
}
footer {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-s) var(--space-l);
}
@media (orientation: portrait) {
  h1 {
    width: min-content;
    line-height: 0.95;
  }
}
</style>
