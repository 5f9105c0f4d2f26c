<script setup lang="ts">
import type { MatchView } from '../../src-main/protocol/view'
import ArcadeButton from '../components/ArcadeButton.vue'
import GamePoster from '../components/GamePoster.vue'
import ScreenFrame from '../components/ScreenFrame.vue'
import type { GameScreens } from '../games/game-screens'
import { words } from '../words'
import { useGoOn } from './go-on'
import { nameOf } from './players'

defineProps<{ match: MatchView; game: GameScreens }>()
const goOn = useGoOn()
</script>

<template>
  <ScreenFrame :title="words.match.getReady(nameOf(match))">
    <div class="abreast">
      <component :is="game.Ready" v-if="game.Ready" :match="match" />
      <GamePoster v-else class="sticker" :game="game" />
      <component :is="game.HowTo" :options="match.options" />
    </div>
    <template #actions>
      <ArcadeButton primary :cap="words.keys.enter" @click="goOn">{{
        words.match.go
      }}</ArcadeButton>
    </template>
  </ScreenFrame>
</template>
