<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import type { PlayCount } from '../../src-main/protocol/kiosk'
import { useArcade } from '../app/stores/arcade'
import { GAMES } from '../games'
import { t } from '../ui/words'

const arcade = useArcade()
function titleOf(id: string) {
  const game = GAMES.find((each) => each.id === id)
  return game ? t(`${game.words}.title`) : id
}
const counts = computedAsync(async () => {
  const reply = await arcade.send({ type: 'kiosk-counts' })
  return reply?.ok && reply.applied ? (reply.data as PlayCount[]) : null
}, null)
</script>

<template>
  <section class="well" data-scrolls tabindex="0" :aria-label="t('kiosk.counts')">
    <h2>{{ t('kiosk.counts') }}</h2>
    <p v-for="{ day, game, turns } in counts" :key="day + game">
      {{ day }} · {{ titleOf(game) }} · <strong>{{ turns }}</strong>
    </p>
    <p v-if="counts?.length === 0">{{ t('kiosk.noCounts') }}</p>
  </section>
</template>

<style scoped>
section {
  flex: 1;
  min-height: 0;
  padding: var(--space-m);
  overflow-y: auto;
  font-size: var(--text-s);
}
</style>
