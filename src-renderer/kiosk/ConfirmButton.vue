<script setup lang="ts">
import { ref } from 'vue'
import ArcadeButton from '../components/ArcadeButton.vue'
import ModalCard from '../components/ModalCard.vue'
import { words } from '../words'

defineProps<{ question: string }>()
const emit = defineEmits<{ confirm: [] }>()
const asking = ref(false)

function confirm() {
  asking.value = false
  emit('confirm')
}
</script>

<template>
  <ArcadeButton small @click="asking = true"><slot /></ArcadeButton>
  <ModalCard v-if="asking" :title="question" @dismiss="asking = false">
    <template #actions>
      <ArcadeButton primary @click="asking = false">{{ words.kiosk.no }}</ArcadeButton>
      <ArcadeButton @click="confirm">{{ words.kiosk.yes }}</ArcadeButton>
    </template>
  </ModalCard>
</template>
