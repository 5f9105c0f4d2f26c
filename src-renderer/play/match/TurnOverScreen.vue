<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '../../../src-main/protocol/play'
import { figureOf, ownFigureOf } from '../../games'
import type { GameScreens } from '../../games/game-screens'
import { ScreenFrame, t, TitledCard } from '../../ui'
import HonoursBadge from '../scores/HonoursBadge.vue'
import GoOnButton from './GoOnButton.vue'
import PlayerPoster from './PlayerPoster.vue'
import { colourOf, nameOf, waitingName } from './players'

const { match } = defineProps<{ match: MatchView; game: GameScreens }>()
const waiting = computed(() => waitingName(match))
const figure = computed(() => figureOf(match, match.turn))
const title = computed(
  () =>
    ownFigureOf(match, match.turn)?.says(nameOf(match)) ??
    t('match.turnOver', { name: nameOf(match) }),
)
</script>

<template>
  <ScreenFrame :title="title">
    <div class="abreast">
      <PlayerPoster
        :player="match.turn"
        :label="figure.label"
        :score="figure.value"
        :cheering="!!figure.value"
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
      <GoOnButton>{{
        waiting ? t('match.handOver', { name: waiting }) : t('match.seeResult')
      }}</GoOnButton>
    </template>
  </ScreenFrame>
</template>
