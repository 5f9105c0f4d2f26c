<script setup lang="ts">
import { ref } from 'vue'
import ArcadeButton from '../../../ui/components/ArcadeButton.vue'
import ModalCard from '../../../ui/components/ModalCard.vue'
import { pads as words } from '../../../words/pads'
import PadsTab from '../../pads/PadsTab.vue'

const isOpen = ref(false)
</script>

<template>
  <ArcadeButton small @click="isOpen = true">{{ words.fromLesson }}</ArcadeButton>
  <ModalCard v-if="isOpen" full :title="words.fromLesson" @dismiss="isOpen = false">
    <PadsTab>
      <ArcadeButton @click="isOpen = false">{{ words.done }}</ArcadeButton>
    </PadsTab>
  </ModalCard>
</template>
