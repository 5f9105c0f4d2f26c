<script setup lang="ts">
import { useCycleList } from '@vueuse/core'
import { DIGITS } from '../../../src-main/protocol/parts'
import { GAMES } from '../../games'
import type { GameScreens } from '../../games/game-screens'
import { ArcadeButton, each, KeyHint, t, useKeys } from '../../ui'
import { useArcade } from '../stores/arcade'
import { useNavigation } from '../stores/navigation'
import ArcadeLogo from './ArcadeLogo.vue'
import GameCard from './GameCard.vue'

const arcade = useArcade()
const navigation = useNavigation()
const { index: chosen, next, prev } = useCycleList(GAMES)
const numbers = DIGITS.slice(1, GAMES.length + 1)

function open(page: 'set-up' | 'how-to', game: GameScreens | undefined) {
  if (game) navigation.go({ page, props: { game } })
}

/** Links to other pages. Each shows only if the view has the field that it `needs`. */
const entries = (
  [
    { page: 'scores', key: 'b', needs: 'scores' },
    { page: 'teacher', key: 't', needs: 'pin' },
    { page: 'phones', key: 'p', needs: 'phones' },
    { page: 'cabinet', key: 'c', needs: 'cabinet' },
    { page: 'kiosk', key: 'k', needs: 'kiosk' },
    { page: 'settings', key: 'o', needs: 'app' },
  ] as const
).filter(({ needs }) => arcade.view?.[needs])

useKeys({
  ...each(numbers, (digit) => open('set-up', GAMES[Number(digit) - 1])),
  ...each(['enter', 'space'], () => open('set-up', GAMES[chosen.value])),
  ...each(['left', 'up'], () => prev()),
  ...each(['right', 'down'], () => next()),
  h: () => open('how-to', GAMES[chosen.value]),
})
</script>

<template>
  <div class="menu">
    <ArcadeLogo />
    <div class="abreast games">
      <GameCard
        v-for="(game, index) in GAMES"
        :key="game.id"
        :game="game"
        :number="index + 1"
        :chosen="index === chosen"
        @pointermove="chosen = index"
        @focusin="chosen = index"
        @play="open('set-up', game)"
        @how-to="open('how-to', game)"
      />
    </div>
    <footer>
      <div>
        <KeyHint :keys="numbers">{{ t('menu.pick') }}</KeyHint>
        <KeyHint :keys="[t('keys.leftRight')]">{{ t('menu.choose') }}</KeyHint>
        <KeyHint :keys="[t('keys.enter')]">{{ t('menu.play') }}</KeyHint>
        <KeyHint :keys="['H']">{{ t('menu.howTo') }}</KeyHint>
      </div>
      <nav v-if="entries.length > 0" :aria-label="t('menu.more')">
        <ArcadeButton
          v-for="{ page, key } in entries"
          :key="page"
          small
          :shortcut="key"
          @click="navigation.go({ page })"
          >{{ t(`${page}.title`) }}</ArcadeButton
        >
      </nav>
    </footer>
  </div>
</template>

<style scoped>
.menu {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 1.1rem;
}
footer,
footer > * {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-s) var(--space-m);
}
footer {
  column-gap: 3rem;
}
@media (orientation: portrait) {
  .games {
    gap: 1.3rem;
  }
  footer {
    flex-direction: column;
    row-gap: var(--space-m);
    font-size: 1.1rem;
  }
}
</style>
