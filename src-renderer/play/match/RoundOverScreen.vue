<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '../../../src-main/protocol/play'
import type { AtOnceScreens } from '../../games/game-screens'
import { ScreenFrame, t } from '../../ui'
import GoOnButton from './GoOnButton.vue'
import { nameOf } from './players'

/** The end of a turn that two have played at once. */
const { match, game } = defineProps<{ match: MatchView; game: AtOnceScreens }>()
const winner = computed(() => game.leader(match))
</script>

<template>
  <ScreenFrame
    :title="
      winner === null
        ? t('atOnce.drawnRound')
        : t('atOnce.wonRound', { name: nameOf(match, winner) })
    "
  >
    <component :is="game.Finale" :match="match" :winner="winner" />
    <template #actions>
      <GoOnButton>{{ t('match.seeResult') }}</GoOnButton>
    </template>
  </ScreenFrame>
</template>
