<script setup lang="ts">
import { ref } from 'vue'
import ArcadeButton from './ArcadeButton.vue'
import AskFirst from './AskFirst.vue'

/** With `nothingToLose`, it does not ask. Other attributes go to the button. */
defineProps<{ question: string; about?: string; nothingToLose?: boolean }>()
defineEmits<{ confirm: [] }>()
defineOptions({ inheritAttrs: false })
const isAsking = ref(false)
</script>

<template>
  <ArcadeButton v-bind="$attrs" @click="nothingToLose ? $emit('confirm') : (isAsking = true)"
    ><slot
  /></ArcadeButton>
  <AskFirst
    v-if="isAsking"
    :question="question"
    :about="about"
    @yes="$emit('confirm')"
    @close="isAsking = false"
  />
</template>
