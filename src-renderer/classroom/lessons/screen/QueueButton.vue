<script setup lang="ts">
import { useArcade } from '../../../app/stores/arcade'
import ArcadeButton from '../../../ui/components/ArcadeButton.vue'
import { useKeys } from '../../../ui/input/keys'
import { t } from '../../../ui/words'

const arcade = useArcade()
const showQueue = () => arcade.send({ type: 'menu' })
useKeys({ 'letter-m': showQueue })
</script>

<template>
  <ArcadeButton cap="M" @click="showQueue">{{ t('lesson.queue') }}</ArcadeButton>
</template>
