<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '../../../src-main/protocol/play'
import { useArcade } from '../../app/stores/arcade'
import { ConfirmButton, t } from '../../ui'

const { match } = defineProps<{ match: MatchView }>()
const arcade = useArcade()

/** Finished turns are in the records, but a lesson's turn in play and a best-of match's standing are not. */
const atStake = computed(() => {
  if (arcade.activity === 'lesson' && match.phase === 'paused') return 'turn'
  const hasBegun = match.round > 1 || match.players.some(({ played }) => played)
  return hasBegun && (match.bestOf ?? 1) > 1 && match.champion === null ? 'match' : null
})
</script>

<template>
  <ConfirmButton
    shortcut="m"
    :question="t(`match.leaveAsk.${atStake ?? 'match'}`)"
    :about="t(`match.leaveLoses.${atStake ?? 'match'}`)"
    :nothing-to-lose="!atStake"
    @confirm="arcade.send({ type: 'menu' })"
    >{{ arcade.activity === 'lesson' ? t('lesson.queue') : t('match.menu') }}</ConfirmButton
  >
</template>
