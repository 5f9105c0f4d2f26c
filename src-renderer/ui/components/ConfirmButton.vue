<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../words'
import ArcadeButton from './ArcadeButton.vue'
import ModalCard from './ModalCard.vue'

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
      <ArcadeButton primary @click="asking = false">{{ t('menu.no') }}</ArcadeButton>
      <ArcadeButton @click="confirm">{{ t('menu.yes') }}</ArcadeButton>
    </template>
  </ModalCard>
</template>
