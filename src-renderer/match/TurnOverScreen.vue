<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '../../src-main/protocol/view'
import ArcadeButton from '../components/ArcadeButton.vue'
import GamePoster from '../components/GamePoster.vue'
import ScreenFrame from '../components/ScreenFrame.vue'
import TitledCard from '../components/TitledCard.vue'
import type { GameScreens } from '../games/game-screens'
import { words } from '../words'
import { useGoOn } from './go-on'
import { nameOf, waitingName } from './players'

const { match } = defineProps<{ match: MatchView; game: GameScreens }>()
const goOn = useGoOn()
const waiting = computed(() => waitingName(match))
</script>

<template>
  <ScreenFrame :title="words.match.turnOver(nameOf(match))">
    <div class="abreast">
      <GamePoster class="sticker" :game="game" />
      <TitledCard :title="nameOf(match)">
        <component :is="game.Summary" :match="match" :player="match.turn" />
      </TitledCard>
    </div>
    <template #actions>
      <ArcadeButton primary :cap="words.keys.enter" @click="goOn">
        {{ waiting ? words.match.handOver(waiting) : words.match.seeResult }}
      </ArcadeButton>
    </template>
  </ScreenFrame>
</template>
