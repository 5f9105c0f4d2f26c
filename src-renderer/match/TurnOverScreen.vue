<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '../../src-main/protocol/view'
import ScreenFrame from '../components/ScreenFrame.vue'
import TitledCard from '../components/TitledCard.vue'
import type { GameScreens } from '../games/game-screens'
import HonoursBadge from '../scores/HonoursBadge.vue'
import { words } from '../words'
import GoOnButton from './GoOnButton.vue'
import PlayerPoster from './PlayerPoster.vue'
import { colourOf, nameOf, waitingName } from './players'

const { match } = defineProps<{ match: MatchView; game: GameScreens }>()
const waiting = computed(() => waitingName(match))
const score = computed(() => match.players[match.turn]?.score ?? 0)
</script>

<template>
  <ScreenFrame :title="words.match.turnOver(nameOf(match))">
    <div class="abreast">
      <PlayerPoster
        :player="match.turn"
        :label="words.match.score"
        :score="score"
        :cheering="score > 0"
        ><HonoursBadge
      /></PlayerPoster>
      <TitledCard
        :title="match.players[match.turn]?.name ?? ''"
        :style="{ '--accent': colourOf(match.turn) }"
      >
        <component :is="game.Summary" :match="match" :player="match.turn" />
      </TitledCard>
    </div>
    <template #actions>
      <GoOnButton>{{ waiting ? words.match.handOver(waiting) : words.match.seeResult }}</GoOnButton>
    </template>
  </ScreenFrame>
</template>
