<script setup lang="ts">
import { computed } from 'vue'
import type { Finding } from '../../../src-main/protocol/cabinet'
import { useArcade } from '../../app/stores/arcade'
import ArcadeButton from '../../ui/components/ArcadeButton.vue'
import ModalCard from '../../ui/components/ModalCard.vue'
import NoticeBanner from '../../ui/components/NoticeBanner.vue'
import { words } from '../../words'

const { finding } = defineProps<{ finding: Finding; isEmulated: boolean }>()
const arcade = useArcade()
const text = words.cabinet.find

const notice = computed(() => {
  const { button, stage } = finding
  if (stage === 'found')
    return { tone: 'good', says: text.found(button, finding.pin, finding.active) } as const
  if (stage === 'failed') return { tone: 'bad', says: finding.message } as const
  return { tone: 'warning', says: stage === 'press' ? text.press(button) : text[stage] } as const
})

const close = () => arcade.send({ type: 'cabinet-find-button', button: null })
</script>

<template>
  <ModalCard :title="text.title(finding.button)" @dismiss="close">
    <NoticeBanner :tone="notice.tone" role="status">{{ notice.says }}</NoticeBanner>
    <template #actions>
      <ArcadeButton :cap="words.keys.escape" @click="close">{{
        notice.tone === 'warning' ? words.cabinet.cancel : words.cabinet.close
      }}</ArcadeButton>
      <ArcadeButton
        v-if="isEmulated && finding.stage === 'press'"
        @click="arcade.press(finding.button)"
        >{{ text.pressEmulated }}</ArcadeButton
      >
    </template>
  </ModalCard>
</template>
