<script setup lang="ts">
import ArcadeButton from '../components/ArcadeButton.vue'
import { useKeys } from '../input/keys'
import { useArcade } from '../stores/arcade'
import { words } from '../words'

const arcade = useArcade()
const showQueue = () => arcade.send({ type: 'menu' })
useKeys({ 'letter-m': showQueue })
</script>

<template>
  <ArcadeButton cap="M" @click="showQueue">{{ words.lesson.queue }}</ArcadeButton>
</template>
