<script setup lang="ts">
import { computed } from 'vue'
import type { Finding } from '../../../src-main/protocol/cabinet'
import { problemText } from '../../../src-main/protocol/refusals'
import { useArcade } from '../../app/stores/arcade'
import { ArcadeButton, ModalCard, NoticeBanner, t } from '../../ui'

const { finding } = defineProps<{ finding: Finding; isEmulated: boolean }>()
const arcade = useArcade()

const notice = computed(() => {
  const { button, stage } = finding
  if (stage === 'found')
    return {
      tone: 'good',
      says: t('cabinet.find.found', { button, pin: finding.pin, active: finding.active }),
    } as const
  if (stage === 'failed') return { tone: 'bad', says: problemText(finding, t) } as const
  return { tone: 'warning', says: t(`cabinet.find.stages.${stage}`, { button }) } as const
})

const close = () => arcade.send({ type: 'cabinet-find-button', button: null })
</script>

<template>
  <ModalCard :title="t('cabinet.find.title', { button: finding.button })" @dismiss="close">
    <NoticeBanner :tone="notice.tone" role="status">{{ notice.says }}</NoticeBanner>
    <template #actions>
      <ArcadeButton :cap="t('keys.escape')" @click="close">{{
        notice.tone === 'warning' ? t('cabinet.cancel') : t('cabinet.close')
      }}</ArcadeButton>
      <ArcadeButton
        v-if="isEmulated && finding.stage === 'press'"
        @click="arcade.press(finding.button)"
        >{{ t('cabinet.find.pressEmulated') }}</ArcadeButton
      >
    </template>
  </ModalCard>
</template>
