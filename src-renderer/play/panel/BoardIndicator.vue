<script setup lang="ts">
import type { BoardView } from '../../../src-main/protocol/parts'
import { problemText } from '../../../src-main/protocol/refusals'
import { t } from '../../ui'

defineProps<{ board: BoardView; leadsToCabinet: boolean }>()
defineEmits<{ open: [] }>()
</script>

<template>
  <p role="status" data-testid="board" :class="board.status">
    {{ t(`board.${board.status}`, { port: board.port, firmware: board.firmware }) }}
    <strong v-if="board.problem">{{ problemText(board.problem, t) }}</strong>
    <button v-if="leadsToCabinet" type="button" @click="$emit('open')">
      {{ t('cabinet.open') }}
    </button>
  </p>
</template>

<style scoped>
p {
  position: relative;
  padding: 0.2rem var(--space-l);
  color: var(--mist);
  font-size: var(--text-s);
}
p::before {
  content: '';
  display: inline-block;
  width: 0.75em;
  height: 0.75em;
  margin-right: 0.3em;
  border-radius: 50%;
  background: var(--lamp, var(--mist));
}
.ready {
  --lamp: var(--good);
}
.connecting {
  --lamp: var(--yellow);
}
.lost {
  --lamp: var(--bad);
}
strong {
  color: var(--yellow);
  font-weight: 500;
}
button {
  margin-left: var(--space-s);
  color: var(--white);
  text-decoration: underline;
}
/* The button covers the whole line, so that it is easy to tap. */
button::after {
  content: '';
  position: absolute;
  inset: 0;
}
</style>
