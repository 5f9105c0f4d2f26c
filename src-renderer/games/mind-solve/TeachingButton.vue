<script setup lang="ts">
import { computed, ref } from 'vue'
import { ArcadeButton, ModalCard, t } from '../../ui'
import type { Chosen } from './choices'
import MathsChoices from './MathsChoices.vue'

defineProps<{ topicOnly?: boolean }>()
const chosen = defineModel<Chosen>({ required: true })
const open = ref(false)
const inUse = computed(() => {
  const { mode = 'timed', operators, tables, range, adaptive } = chosen.value
  return mode !== 'timed' || !!(operators ?? tables ?? range ?? adaptive)
})
</script>

<template>
  <ArcadeButton small shortcut="e" aria-haspopup="dialog" @click="open = true">{{
    inUse ? t('mind.teachingOn') : t('mind.teaching')
  }}</ArcadeButton>
  <ModalCard v-if="open" :title="t('mind.teachingTitle')" @dismiss="open = false">
    <MathsChoices v-model="chosen" :topic-only="topicOnly" @keydown.enter.prevent="open = false" />
    <template #actions>
      <ArcadeButton small :cap="t('keys.enter')" @click="open = false">{{
        t('mind.done')
      }}</ArcadeButton>
    </template>
  </ModalCard>
</template>
