<script setup lang="ts">
import { readStroke } from '../input/strokes'
import { t } from '../words'
import ArcadeButton from './ArcadeButton.vue'
import ModalCard from './ModalCard.vue'

/** Asks before something is lost. `about` says what. Enter means no, and only Y means yes. */
defineProps<{ question: string; about?: string }>()
const emit = defineEmits<{ yes: []; close: [] }>()

function agree() {
  emit('yes')
  emit('close')
}
</script>

<template>
  <ModalCard
    :title="question"
    @dismiss="emit('close')"
    @keydown="readStroke($event) === 'y' && agree()"
  >
    <p v-if="about">{{ about }}</p>
    <template #actions>
      <ArcadeButton primary :cap="t('keys.escape')" @click="emit('close')">{{
        t('menu.no')
      }}</ArcadeButton>
      <ArcadeButton cap="Y" @click="agree">{{ t('menu.yes') }}</ArcadeButton>
    </template>
  </ModalCard>
</template>

<style scoped>
p {
  text-align: center;
}
</style>
