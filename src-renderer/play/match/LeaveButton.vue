<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '../../../src-main/protocol/play'
import { useArcade } from '../../app/stores/arcade'
import { ConfirmButton, t } from '../../ui'

const { match } = defineProps<{ match: MatchView }>()
const arcade = useArcade()

/** Finished turns are in the records, but the standing of an unfinished best-of match is not. */
const isStandingAtStake = computed(() => {
  const hasBegun = match.round > 1 || match.players.some(({ played }) => played)
  return hasBegun && (match.bestOf ?? 1) > 1 && match.champion === null
})
</script>

<template>
  <ConfirmButton
    shortcut="m"
    :question="t('match.leaveAsk')"
    :about="t('match.leaveLoses')"
    :nothing-to-lose="!isStandingAtStake"
    @confirm="arcade.send({ type: 'menu' })"
    >{{ arcade.activity === 'lesson' ? t('lesson.queue') : t('match.menu') }}</ConfirmButton
  >
</template>
