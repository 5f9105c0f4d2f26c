<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '../../src-main/protocol/view'
import ArcadeButton from '../components/ArcadeButton.vue'
import GamePoster from '../components/GamePoster.vue'
import ScreenFrame from '../components/ScreenFrame.vue'
import TitledCard from '../components/TitledCard.vue'
import type { GameScreens } from '../games/game-screens'
import { useKeys } from '../input/keys'
import { useArcade } from '../stores/arcade'
import { words } from '../words'
import { useGoOn } from './go-on'
import { nameOf } from './players'

const { match } = defineProps<{ match: MatchView; game: GameScreens }>()
const arcade = useArcade()
const goOn = useGoOn()
const reset = () => arcade.send({ type: 'reset' })
const leave = () => arcade.send({ type: 'menu' })

const title = computed(() => {
  if (match.winner === 'draw') return words.match.draw
  if (match.winner !== null) return words.match.won(nameOf(match, match.winner))
  return words.match.soloResult(nameOf(match, 0), match.players[0]?.score ?? 0)
})

useKeys({ 'letter-r': reset, 'letter-m': leave })
</script>

<template>
  <ScreenFrame :title="title">
    <div class="abreast">
      <GamePoster v-if="match.players.length === 1 && !game.Result" class="sticker" :game="game" />
      <TitledCard
        v-for="(player, index) in match.players"
        :key="player.id"
        :title="player.name"
        :badge="match.winner === index ? words.match.winner : undefined"
        :plain="typeof match.winner === 'number' && match.winner !== index"
      >
        <component :is="game.Summary" :match="match" :player="index" />
      </TitledCard>
      <component :is="game.Result" v-if="game.Result" :match="match" />
    </div>
    <template #actions>
      <ArcadeButton cap="M" @click="leave">{{ words.match.menu }}</ArcadeButton>
      <ArcadeButton primary :cap="words.keys.enter" @click="goOn">{{
        words.match.nextRound
      }}</ArcadeButton>
      <ArcadeButton cap="R" @click="reset">{{ words.match.reset }}</ArcadeButton>
    </template>
  </ScreenFrame>
</template>
