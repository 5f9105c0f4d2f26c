<script setup lang="ts">
import { JumperWire, t } from '../ui'
</script>

<template>
  <div class="centred" role="alert">
    <JumperWire colour="var(--red)" class="wire" />
    <h1 class="headline">{{ t('phone.lost.title') }}</h1>
    <p>{{ t('phone.lost.network') }}</p>
    <p>{{ t('phone.lost.restarted') }}</p>
  </div>
</template>

<style scoped>
.wire {
  width: 28rem;
}
p {
  font-size: 2rem;
}
</style>
