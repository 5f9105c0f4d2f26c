<script setup lang="ts">
import { computed, ref } from 'vue'
import ArcadeButton from '../../ui/components/ArcadeButton.vue'
import ModalCard from '../../ui/components/ModalCard.vue'
import { useKeys } from '../../ui/input/keys'
import { words as shellWords } from '../../words'
import type { Chosen } from './choices'
import MathsChoices from './MathsChoices.vue'
import { mindWords as words } from './words'

const chosen = defineModel<Chosen>({ required: true })
const open = ref(false)
const inUse = computed(() => {
  const { mode = 'timed', operators, tables, range, adaptive } = chosen.value
  return mode !== 'timed' || !!(operators ?? tables ?? range ?? adaptive)
})
useKeys({ 'letter-e': () => (open.value = true) })
</script>

<template>
  <ArcadeButton small cap="E" aria-haspopup="dialog" @click="open = true">{{
    inUse ? words.teachingOn : words.teaching
  }}</ArcadeButton>
  <ModalCard v-if="open" :title="words.teachingTitle" @dismiss="open = false">
    <MathsChoices v-model="chosen" @keydown.enter.prevent="open = false" />
    <template #actions>
      <ArcadeButton small :cap="shellWords.keys.enter" @click="open = false">{{
        words.done
      }}</ArcadeButton>
    </template>
  </ModalCard>
</template>
