<script setup lang="ts">
import { KeyCap, t, useKeys } from '../../ui'

const isShown = defineModel<boolean>({ required: true })
const toggle = () => (isShown.value = !isShown.value)
useKeys({ x: toggle })
</script>

<template>
  <button type="button" class="row" @click="toggle">
    {{ isShown ? t('panel.hide') : t('panel.show') }}<KeyCap aria-hidden="true">X</KeyCap>
  </button>
</template>

<style scoped>
button {
  flex: none;
  gap: 0.35rem;
  color: var(--mist);
  font-size: 1rem;
}
</style>
