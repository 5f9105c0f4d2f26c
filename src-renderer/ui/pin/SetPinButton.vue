<script setup lang="ts">
import { ref } from 'vue'
import { useArcade } from '../../app/stores/arcade'
import ArcadeButton from '../components/ArcadeButton.vue'
import { t } from '../words'
import NewPin from './NewPin.vue'

const arcade = useArcade()
const isChoosing = ref(false)
</script>

<template>
  <ArcadeButton small @click="isChoosing = true">{{
    arcade.view?.pin?.isSet ? t('pin.isSet') : t('pin.set')
  }}</ArcadeButton>
  <NewPin v-if="isChoosing" @done="isChoosing = false" />
</template>
