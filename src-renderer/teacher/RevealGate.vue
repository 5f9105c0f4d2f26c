<script setup lang="ts">
import { ref } from 'vue'
import ArcadeButton from '../components/ArcadeButton.vue'
import { words } from '../words'

const revealed = ref(false)
</script>

<template>
  <slot v-if="revealed" :hide="() => (revealed = false)" />
  <div v-else class="well gate">
    <p>{{ words.teacher.revealWarning }}</p>
    <ArcadeButton primary @click="revealed = true">{{ words.teacher.reveal }}</ArcadeButton>
  </div>
</template>

<style scoped>
.gate {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-m);
  padding: var(--space-m);
  text-align: center;
}
</style>
