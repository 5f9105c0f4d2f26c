<script setup lang="ts">
import { ref } from 'vue'
import ArcadeButton from '../ui/components/ArcadeButton.vue'
import { words } from '../words'

const revealed = ref(false)
</script>

<template>
  <slot v-if="revealed" :hide="() => (revealed = false)" />
  <div v-else class="well centred">
    <p>{{ words.teacher.revealWarning }}</p>
    <ArcadeButton primary @click="revealed = true">{{ words.teacher.reveal }}</ArcadeButton>
  </div>
</template>
