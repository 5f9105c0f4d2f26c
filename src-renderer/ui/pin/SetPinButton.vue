<script setup lang="ts">
import { ref } from 'vue'
import { useArcade } from '../../app/stores/arcade'
import { words } from '../../words'
import ArcadeButton from '../components/ArcadeButton.vue'
import NewPin from './NewPin.vue'

const arcade = useArcade()
const isChoosing = ref(false)
</script>

<template>
  <ArcadeButton small @click="isChoosing = true">{{
    arcade.view?.pin?.isSet ? words.pin.isSet : words.pin.set
  }}</ArcadeButton>
  <NewPin v-if="isChoosing" @done="isChoosing = false" />
</template>
