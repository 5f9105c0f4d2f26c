<script setup lang="ts">
import { useArcade } from '../../../app/stores/arcade'
import { ArcadeButton, t, useKeys } from '../../../ui'

const arcade = useArcade()
const showQueue = () => arcade.send({ type: 'menu' })
useKeys({ 'letter-m': showQueue })
</script>

<template>
  <ArcadeButton cap="M" @click="showQueue">{{ t('lesson.queue') }}</ArcadeButton>
</template>
