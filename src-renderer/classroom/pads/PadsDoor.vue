<script setup lang="ts">
import type { PadsView } from '../../../src-main/protocol/pads'
import { useArcade } from '../../app/stores/arcade'
import JoinCard from '../../setup/phones/JoinCard.vue'
import { ArcadeButton, t } from '../../ui'
import PadRoster from './PadRoster.vue'

defineProps<{ pads: PadsView }>()
const arcade = useArcade()
</script>

<template>
  <div class="door">
    <div class="abreast">
      <JoinCard v-if="pads.open" />
      <p v-else class="well headline closed">{{ t('pads.doorClosed') }}</p>
      <PadRoster :pads="pads.pads" />
    </div>
    <footer>
      <ArcadeButton
        v-if="arcade.view?.phones?.on === false"
        primary
        @click="arcade.send({ type: 'phones-switch', on: true })"
        >{{ t('pads.turnOn') }}</ArcadeButton
      >
      <ArcadeButton v-else @click="arcade.send({ type: 'pads-door', open: !pads.open })">{{
        pads.open ? t('pads.closeDoor') : t('pads.openDoor')
      }}</ArcadeButton>
      <slot />
    </footer>
  </div>
</template>

<style scoped>
.door {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: var(--space-m);
  min-height: 0;
}
@media (orientation: landscape) {
  .abreast {
    grid-template-columns: 2fr 3fr;
  }
}
.closed {
  display: grid;
  place-content: center;
  text-align: center;
}
footer {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-m);
}
</style>
