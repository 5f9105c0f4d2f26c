<script setup lang="ts">
import ArcadeButton from '../components/ArcadeButton.vue'
import GamePoster from '../components/GamePoster.vue'
import ScreenFrame from '../components/ScreenFrame.vue'
import type { GameScreens } from '../games/game-screens'
import { useKeys } from '../input/keys'
import { useNavigation } from '../stores/navigation'
import { words } from '../words'

const { game } = defineProps<{ game: GameScreens }>()
const navigation = useNavigation()
const play = () => navigation.go({ page: 'set-up', props: { game } })

useKeys({ enter: play, escape: navigation.home })
</script>

<template>
  <ScreenFrame :title="game.words.title" :style="{ '--accent': game.colour }">
    <div class="abreast">
      <GamePoster class="sticker" :game="game" />
      <component :is="game.HowTo" />
    </div>
    <template #actions>
      <ArcadeButton :cap="words.keys.escape" @click="navigation.home">{{
        words.menu.back
      }}</ArcadeButton>
      <ArcadeButton primary :cap="words.keys.enter" @click="play">{{
        words.menu.play
      }}</ArcadeButton>
    </template>
  </ScreenFrame>
</template>
