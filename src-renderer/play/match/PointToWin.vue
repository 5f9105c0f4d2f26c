<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '../../../src-main/protocol/play'
import { t, TrophyArt } from '../../ui'

/** Says that this player's next point takes the round, or with it the match. */
const { match, player } = defineProps<{ match: MatchView; player: number }>()
const ofMatch = computed(() => {
  const winsOf = (each: number) => match.players[each]?.wins ?? 0
  const roundsLeft = (match.bestOf ?? Infinity) - match.round
  return winsOf(player) + 1 - winsOf(1 - player) > roundsLeft
})
</script>

<template>
  <p class="row sticker point-to-win" :class="{ match: ofMatch }">
    <TrophyArt v-if="ofMatch" />{{ t('atOnce.point', { ofMatch }) }}
  </p>
</template>

<style scoped>
.point-to-win {
  padding: 0.1rem 0.9rem;
  border-radius: 0.8rem;
  box-shadow: 0 0.25rem 0 var(--ink);
  font: 400 1.7rem / 1.2 var(--font-display);
  white-space: nowrap;
  rotate: -3deg;
  animation: pop var(--spring);
}
.match {
  background: var(--yellow);
}
svg {
  width: 1.7rem;
}
</style>
