<script setup lang="ts">
import { computed } from 'vue'
import type { KioskScreen } from '../../../src-main/protocol/kiosk'
import { BUTTONS } from '../../../src-main/protocol/parts'
import { useArcade } from '../../app/stores/arcade'
import { GAMES } from '../../games'
import { GamePoster, t, ThreeButtons } from '../../ui'
import DemoPlay from './DemoPlay.vue'
import InitialsEntry from './InitialsEntry.vue'
import KioskScores from './KioskScores.vue'

const { screen, offered } = defineProps<{ screen: KioskScreen; offered: string[] }>()
const arcade = useArcade()
const games = computed(() => offered.flatMap((id) => GAMES.filter((each) => each.id === id)))
const game = computed(() => {
  const id = screen.name === 'demo' ? screen.match.id : 'game' in screen && screen.game
  return GAMES.find((each) => each.id === id)
})
const isAttracting = computed(() => screen.name === 'demo' || screen.name === 'scores')

const text = computed(() => {
  const name = game.value ? t(`${game.value.words}.title`) : ''
  const play = BUTTONS.map(() => (arcade.view?.waitsForRest ? t('keys.wait') : t('kiosk.play')))
  switch (screen.name) {
    case 'demo':
      return { title: t('kiosk.demo', { game: name }), labels: play }
    case 'scores':
      return { title: t('kiosk.best', { game: name }), labels: play }
    case 'players':
      return {
        title: name,
        labels: [t('kiosk.players.one'), t('kiosk.players.two'), t('kiosk.players.back')],
      }
    case 'initials':
      return {
        title: t('kiosk.sign', { player: screen.player + 1, score: screen.score }),
        labels: [t('kiosk.letters.before'), t('kiosk.letters.take'), t('kiosk.letters.after')],
      }
    default:
      return { title: t('kiosk.pick'), labels: games.value.map((each) => t(`${each.words}.title`)) }
  }
})

function choose(index: number) {
  const button = BUTTONS[index]
  if (button) void arcade.press(button)
}
</script>

<template>
  <div class="loose-stack visit" :style="{ '--accent': game?.colour }">
    <header class="row">
      <h1 class="headline one-line">{{ text.title }}</h1>
      <p v-if="isAttracting" class="sticker invite">{{ t('kiosk.invite') }}</p>
    </header>
    <div class="loose-stack stage" @pointerdown="isAttracting && choose(0)">
      <DemoPlay
        v-if="screen.name === 'demo' && game"
        :key="screen.match.matchId"
        :game="game"
        :match="screen.match"
        :cues="screen.cues"
      />
      <InitialsEntry
        v-else-if="screen.name === 'initials'"
        :letters="screen.letters"
        :rude="screen.rude"
      />
      <template v-else-if="game">
        <GamePoster class="sticker" :game="game" />
        <KioskScores v-if="screen.name === 'scores'" :game="game.id" :signed="screen.entries" />
        <component :is="game.HowTo" v-else />
      </template>
      <template v-else>
        <GamePoster
          v-for="(each, index) in games"
          :key="each.id"
          class="sticker"
          :game="each"
          :style="{ '--accent': each.colour }"
          @pointerdown.stop="choose(index)"
        />
      </template>
    </div>
    <ThreeButtons
      class="buttons"
      :class="{ waiting: arcade.view?.waitsForRest }"
      :labels="text.labels"
      :data-repeats="screen.name === 'initials' || undefined"
    />
  </div>
</template>

<style scoped>
.visit {
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}
header {
  flex-wrap: wrap;
  gap: var(--space-m);
  justify-content: space-around;
}
h1 {
  font-size: 2.6rem;
}
.invite {
  flex: none;
  padding: var(--space-s) var(--space-m);
  background: var(--yellow);
  font: var(--text-l) var(--font-display);
  rotate: -2deg;
}
.stage {
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: minmax(0, 1fr);
}
.waiting {
  opacity: 0.5;
}
.buttons {
  font-size: var(--text-l);
}
</style>
