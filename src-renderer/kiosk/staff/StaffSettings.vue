<script setup lang="ts">
import type { KioskSettings } from '../../../src-main/protocol/kiosk'
import { useArcade } from '../../app/stores/arcade'
import { GAMES } from '../../games'
import { ChipButton, ConfirmButton, t } from '../../ui'

const IDLE_SECONDS = [15, 30, 45, 60, 120, 300]
const VOLUMES = [0, 1, 2, 3, 4, 5]
const SWITCHES = ['attractSound', 'showPanel', 'startAtLogin'] as const

const { settings, offerable } = defineProps<{ settings: KioskSettings; offerable: string[] }>()
const arcade = useArcade()
const set = (change: Partial<KioskSettings>) => arcade.send({ type: 'kiosk-set', settings: change })

/** At least one game must stay on offer. */
function toggle(game: string) {
  const games = offerable.filter((id) => settings.games.includes(id) !== (id === game))
  if (games.length > 0) void set({ games })
}
</script>

<template>
  <div class="stack sticker settings" data-scrolls>
    <div role="group" :aria-label="t('kiosk.idle')">
      <h2>{{ t('kiosk.idle') }}</h2>
      <ChipButton
        v-for="idleSeconds in IDLE_SECONDS"
        :key="idleSeconds"
        :chosen="idleSeconds === settings.idleSeconds"
        @click="set({ idleSeconds })"
        >{{ t('setUp.seconds', { seconds: idleSeconds }) }}</ChipButton
      >
    </div>
    <div role="group" :aria-label="t('kiosk.volumeCap')">
      <h2>{{ t('kiosk.volumeCap') }}</h2>
      <ChipButton
        v-for="volumeCap in VOLUMES"
        :key="volumeCap"
        :chosen="volumeCap === settings.volumeCap"
        @click="set({ volumeCap })"
        >{{ volumeCap || t('setUp.off') }}</ChipButton
      >
    </div>
    <div role="group" :aria-label="t('kiosk.games')">
      <h2>{{ t('kiosk.games') }}</h2>
      <ChipButton
        v-for="game in GAMES.filter(({ id }) => offerable.includes(id))"
        :key="game.id"
        :chosen="settings.games.includes(game.id)"
        @click="toggle(game.id)"
        >{{ t(`${game.words}.title`) }}</ChipButton
      >
    </div>
    <div
      v-for="name in SWITCHES"
      :key="name"
      role="group"
      :aria-label="t(`kiosk.switches.${name}`)"
    >
      <h2>{{ t(`kiosk.switches.${name}`) }}</h2>
      <ChipButton :chosen="!settings[name]" @click="set({ [name]: false })">{{
        t('setUp.off')
      }}</ChipButton>
      <ChipButton :chosen="settings[name]" @click="set({ [name]: true })">{{
        t('setUp.on')
      }}</ChipButton>
    </div>
    <div role="group" :aria-label="t('kiosk.resets')">
      <h2>{{ t('kiosk.resets') }}</h2>
      <ConfirmButton
        v-for="game in GAMES"
        :key="game.id"
        small
        :question="t('kiosk.resetAsk', { game: t(`${game.words}.title`) })"
        @confirm="arcade.send({ type: 'kiosk-reset-scores', game: game.id })"
        >{{ t(`${game.words}.title`) }}</ConfirmButton
      >
    </div>
  </div>
</template>

<style scoped>
.settings {
  padding: var(--space-m);
  overflow-y: auto;
}
.settings > div {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-s);
  align-items: center;
  padding-left: 9.5rem;
}
h2 {
  width: 9rem;
  margin-left: -9.5rem;
  font-size: var(--text-m);
}
</style>
