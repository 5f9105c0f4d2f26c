<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import type { CabinetView } from '../../../src-main/protocol/cabinet'
import { ArcadeButton, AskFirst, ChipButton, t } from '../../ui'
import FindDialog from './FindDialog.vue'
import PinEditor from './PinEditor.vue'
import { saveWiring, useWiringDraft } from './wiring-draft'
import WiringPicture from './WiringPicture.vue'

const { cabinet } = defineProps<{ cabinet: CabinetView }>()
const {
  description,
  refused,
  fault,
  asked,
  earlier,
  choose,
  edit,
  findButton,
  undo,
  openFile,
  dismissFault,
} = useWiringDraft(() => cabinet)

const files = useFileDialog({ accept: '.json,application/json', multiple: false, reset: true })
files.onChange((chosen) => {
  if (chosen?.[0]) void openFile(chosen[0])
})
</script>

<template>
  <div v-if="description" class="headed wiring">
    <div class="choices" role="group" :aria-label="t('cabinet.wiring.choose')">
      <ChipButton
        v-for="name in cabinet.wirings"
        :key="name"
        :chosen="name === cabinet.wiring"
        @click="choose(name)"
        >{{ t('cabinet.wiring.name', { name }) }}</ChipButton
      >
      <ArcadeButton v-if="earlier.length > 0 && !fault" small @click="undo">{{
        t('cabinet.wiring.undo')
      }}</ArcadeButton>
      <ArcadeButton small @click="files.open()">{{ t('cabinet.wiring.openFile') }}</ArcadeButton>
      <ArcadeButton small @click="saveWiring(description.wiring)">{{
        t('cabinet.wiring.saveFile')
      }}</ArcadeButton>
    </div>
    <div class="abreast">
      <div v-if="fault" class="stack sticker fault" role="alert">
        <h2>{{ t('cabinet.wiring.notApplied') }}</h2>
        <p>{{ fault() }}</p>
        <ArcadeButton small @click="dismissFault">{{
          refused ? t('cabinet.wiring.undo') : t('cabinet.close')
        }}</ArcadeButton>
      </div>
      <WiringPicture v-else :description="description" />
      <PinEditor
        :wiring="refused ?? description.wiring"
        :whole="description.whole"
        :can-find="cabinet.firmware !== null && !refused"
        @edit="edit"
        @find="findButton"
      />
    </div>
    <AskFirst
      v-if="asked"
      :question="t('cabinet.wiring.replaceAsk')"
      :about="t('cabinet.wiring.replaceLoses')"
      @yes="asked()"
      @close="asked = null"
    />
    <FindDialog
      v-if="cabinet.test?.finding"
      :finding="cabinet.test.finding"
      :is-emulated="cabinet.board === 'emulated'"
    />
  </div>
</template>

<style scoped>
.wiring {
  gap: 0.9rem;
}
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-s);
}
@media (orientation: landscape) {
  .choices {
    flex-wrap: nowrap;
  }
}
.choices .arcade-button {
  flex: 1 0 auto;
}
.choices .chip {
  flex: 1 1 9rem;
}
.fault {
  grid-template-rows: auto minmax(0, 1fr) auto;
  justify-items: center;
  padding: var(--space-m);
  background: var(--pink);
}
.fault p {
  overflow-y: auto;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
