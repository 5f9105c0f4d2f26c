<script setup lang="ts">
import { useNavigation } from '../../app/stores/navigation'
import type { GameScreens } from '../../games/game-screens'
import ArcadeButton from '../../ui/components/ArcadeButton.vue'
import GamePoster from '../../ui/components/GamePoster.vue'
import ScreenFrame from '../../ui/components/ScreenFrame.vue'
import { useKeys } from '../../ui/input/keys'
import { words } from '../../words'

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
