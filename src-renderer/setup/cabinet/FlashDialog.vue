<script setup lang="ts">
import { computed } from 'vue'
import type { FlashView } from '../../../src-main/protocol/cabinet'
import { problemText } from '../../../src-main/protocol/refusals'
import { useArcade } from '../../app/stores/arcade'
import { ArcadeButton, ModalCard, NoticeBanner, t } from '../../ui'

const { port, flash } = defineProps<{ port: string; flash: FlashView | null }>()
const emit = defineEmits<{ close: [] }>()
const arcade = useArcade()
const isOver = computed(() => flash?.stage === 'done' || flash?.stage === 'failed')

const install = () => arcade.send({ type: 'cabinet-flash', port, erase: true })

function leave() {
  emit('close')
  if (flash) void arcade.send({ type: 'cabinet-flash-cancel' })
}

/** A stray Esc must not leave a board half written. */
function dismiss() {
  if (!flash || isOver.value) leave()
}
</script>

<template>
  <ModalCard :title="t('cabinet.flash.install')" @dismiss="dismiss">
    <NoticeBanner v-if="!flash" tone="warning">{{
      t('cabinet.flash.warning', { port })
    }}</NoticeBanner>
    <NoticeBanner v-else-if="flash.stage === 'done'" tone="good" role="status">{{
      t('cabinet.flash.done', { model: t(`cabinet.wiring.models.${flash.model}`) })
    }}</NoticeBanner>
    <NoticeBanner v-else-if="flash.stage === 'failed'" tone="bad" role="alert">{{
      problemText(flash.problem, t)
    }}</NoticeBanner>
    <template v-else>
      <NoticeBanner :tone="flash.stage === 'press-reset' ? 'warning' : undefined" role="status">{{
        t(`cabinet.flash.stages.${flash.stage}`)
      }}</NoticeBanner>
      <progress class="well" :value="flash.fraction" :aria-label="t('cabinet.flash.install')" />
    </template>
    <template #actions>
      <ArcadeButton @click="leave">{{
        isOver ? t('cabinet.close') : t('cabinet.cancel')
      }}</ArcadeButton>
      <ArcadeButton v-if="!flash || flash.stage === 'failed'" primary @click="install">{{
        flash ? t('cabinet.flash.retry') : t('cabinet.flash.confirm')
      }}</ArcadeButton>
    </template>
  </ModalCard>
</template>

<style scoped>
progress {
  width: 100%;
  height: 2.2rem;
  overflow: hidden;
  appearance: none;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: var(--good);
  box-shadow: var(--gloss);
}
</style>
