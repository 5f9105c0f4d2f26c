<script setup lang="ts">
import { ref } from 'vue'
import ArcadeButton from '../ui/components/ArcadeButton.vue'
import { t } from '../ui/words'

const revealed = ref(false)
</script>

<template>
  <slot v-if="revealed" :hide="() => (revealed = false)" />
  <div v-else class="well centred">
    <p>{{ t('teacher.revealWarning') }}</p>
    <ArcadeButton primary @click="revealed = true">{{ t('teacher.reveal') }}</ArcadeButton>
  </div>
</template>
