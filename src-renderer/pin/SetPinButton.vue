<script setup lang="ts">
import { ref } from 'vue'
import ArcadeButton from '../components/ArcadeButton.vue'
import { words } from '../words'
import NewPin from './NewPin.vue'

const isChoosing = ref(false)
</script>

<template>
  <ArcadeButton small @click="isChoosing = true">{{ words.pin.name }}</ArcadeButton>
  <NewPin v-if="isChoosing" @done="isChoosing = false" />
</template>
