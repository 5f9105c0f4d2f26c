<script setup lang="ts">
import KeyCap from './KeyCap.vue'

defineProps<{ keys: string[] }>()
</script>

<template>
  <p class="row hint">
    <KeyCap v-for="key in keys" :key="key">{{ key }}</KeyCap>
    <span><slot /></span>
  </p>
</template>

<style scoped>
.hint {
  gap: 0.35em;
}
</style>
