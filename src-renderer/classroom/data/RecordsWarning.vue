<script setup lang="ts">
import type { RecordsView } from '../../../src-main/protocol/records'
import { problemText } from '../../../src-main/protocol/refusals'
import { useArcade } from '../../app/stores/arcade'
import { ArcadeButton, NoticeBanner, t } from '../../ui'

defineProps<{ records?: RecordsView }>()
const arcade = useArcade()
</script>

<template>
  <NoticeBanner v-if="records?.problem" class="records-warning" tone="warning" role="alert">
    <span>
      {{ problemText(records.problem, t) }}
      <b v-if="records.unsavedTurns > 0">{{
        t('data.waiting', { turns: records.unsavedTurns })
      }}</b>
    </span>
    <ArcadeButton
      v-if="records.problem.code === 'recovered' && !arcade.isLocked"
      small
      @click="arcade.send({ type: 'records-dismiss' })"
    >
      {{ t('data.dismiss') }}
    </ArcadeButton>
  </NoticeBanner>
</template>

<style scoped>
.records-warning {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  justify-content: center;
  gap: var(--space-m);
  margin: 0 var(--space-l) var(--space-s);
  font-size: 1rem;
}
button {
  flex: none;
  margin-bottom: 0.3rem;
}
</style>
