<script setup lang="ts">
import { useArcade } from '../../app/stores/arcade'
import { ArcadeButton, t } from '../../ui'

const arcade = useArcade()
</script>

<template>
  <div class="well centred">
    <h2 class="headline">{{ t('phones.off') }}</h2>
    <p>{{ t('phones.invitation') }}</p>
    <ArcadeButton primary @click="arcade.send({ type: 'phones-switch', on: true })">{{
      t('phones.turnOn')
    }}</ArcadeButton>
  </div>
</template>

<style scoped>
p {
  max-width: 36rem;
  font-size: 1.5rem;
}
</style>
