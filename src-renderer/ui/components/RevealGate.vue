<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../words'
import ArcadeButton from './ArcadeButton.vue'

const revealed = ref(false)
</script>

<template>
  <slot v-if="revealed" :hide="() => (revealed = false)" />
  <div v-else class="well centred">
    <p>{{ t('teacher.revealWarning') }}</p>
    <ArcadeButton primary @click="revealed = true">{{ t('teacher.reveal') }}</ArcadeButton>
  </div>
</template>
