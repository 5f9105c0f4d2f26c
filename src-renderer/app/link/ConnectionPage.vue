<script setup lang="ts">
import { JumperWire, t } from '../../ui'
import type { Connection } from '../stores/arcade'

defineProps<{ connection: Exclude<Connection, 'open'> }>()
</script>

<template>
  <main class="centred" role="alert">
    <JumperWire colour="var(--red)" class="wire" />
    <h1 class="headline">{{ t(`connection.states.${connection}.title`) }}</h1>
    <p>{{ t(`connection.states.${connection}.advice`) }}</p>
  </main>
</template>

<style scoped>
/* The page appears after a delay, so that an ordinary start does not flash a warning. */
main {
  animation: held-back 500ms;
}
.wire {
  width: 28rem;
}
p {
  max-width: 36rem;
  font-size: var(--text-l);
}
@keyframes held-back {
  from,
  80% {
    opacity: 0;
  }
}
</style>
