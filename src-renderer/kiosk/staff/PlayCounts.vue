<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { useArcade } from '../../app/stores/arcade'
import { gameOf } from '../../games'
import { t } from '../../ui'

const arcade = useArcade()
function titleOf(id: string) {
  const game = gameOf(id)
  return game ? t(`${game.words}.title`) : id
}
const counts = computedAsync(() => arcade.ask({ type: 'kiosk-counts' }))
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
