<script setup lang="ts">
import type { LessonRegister } from '../../../../src-main/protocol/lesson'
import { ConfirmButton, t } from '../../../ui'

defineProps<{ turns: LessonRegister['turns'] }>()
defineEmits<{ void: [turnId: string, replay: boolean] }>()
</script>

<template>
  <div class="stack">
    <p>{{ turns.length > 0 ? t('lesson.turnsHelp') : t('lesson.noTurns') }}</p>
    <ol data-scrolls>
      <li v-for="{ id, name, format, voided, replayable } in turns" :key="id" class="row">
        <span class="one-line name" :class="{ voided }">{{ name }}</span>
        <span class="format">{{
          voided ? t('lesson.voided') : t(`lesson.formats.${format}.title`)
        }}</span>
        <ConfirmButton
          small
          :disabled="voided"
          :aria-label="t('lesson.voidFor', { name })"
          :question="t('lesson.voidAsk', { name })"
          :about="t('lesson.voidLoses')"
          @confirm="$emit('void', id, false)"
          >{{ t('lesson.voidTurn') }}</ConfirmButton
        >
        <ConfirmButton
          small
          :disabled="!replayable"
          :aria-label="t('lesson.replayFor', { name })"
          :question="t('lesson.replayAsk', { name })"
          :about="t('lesson.voidLoses')"
          :nothing-to-lose="voided"
          @confirm="$emit('void', id, true)"
          >{{ t('lesson.replay') }}</ConfirmButton
        >
      </li>
    </ol>
  </div>
</template>

<style scoped>
ol {
  max-height: 20rem;
  overflow-y: auto;
}
li {
  padding: 0.2rem 0.3rem 0.5rem;
}
li > :not(.name) {
  flex: none;
}
.name {
  flex: 1;
  font-weight: 600;
}
.voided {
  text-decoration: line-through;
}
.format {
  color: var(--slate);
}
</style>
