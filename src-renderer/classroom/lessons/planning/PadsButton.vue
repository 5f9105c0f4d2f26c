<script setup lang="ts">
import { ref } from 'vue'
import { ArcadeButton, ModalCard, t } from '../../../ui'
import PadsTab from '../../pads/PadsTab.vue'

const isOpen = ref(false)
</script>

<template>
  <ArcadeButton small @click="isOpen = true">{{ t('pads.fromLesson') }}</ArcadeButton>
  <ModalCard v-if="isOpen" full :title="t('pads.fromLesson')" @dismiss="isOpen = false">
    <PadsTab>
      <ArcadeButton @click="isOpen = false">{{ t('pads.done') }}</ArcadeButton>
    </PadsTab>
  </ModalCard>
</template>
