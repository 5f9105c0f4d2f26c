<script setup lang="ts">
import { computed, ref } from 'vue'
import { useArcade } from '../../app/stores/arcade'
import { t, TabbedPage } from '../../ui'
import BoardReport from './BoardReport.vue'
import PortChoice from './PortChoice.vue'
import TestTab from './TestTab.vue'
import WiringTab from './WiringTab.vue'

const TABS = ['board', 'wiring', 'test'] as const
const tabs = computed(() =>
  TABS.map((name) => ({ name, label: t(`cabinet.tabs.${name}`), key: name.charAt(0) })),
)

const arcade = useArcade()
const tab = ref<(typeof TABS)[number]>('board')
</script>

<template>
  <TabbedPage v-model="tab" class="cabinet" :title="t('cabinet.title')" :tabs="tabs">
    <template v-if="arcade.view?.cabinet">
      <div v-if="tab === 'board'" class="abreast">
        <PortChoice :chosen="arcade.view.cabinet.board" />
        <BoardReport :cabinet="arcade.view.cabinet" :board="arcade.view.board" />
      </div>
      <WiringTab v-else-if="tab === 'wiring'" :cabinet="arcade.view.cabinet" />
      <TestTab
        v-else
        :cabinet="arcade.view.cabinet"
        :board="arcade.view.board"
        :panel="arcade.view.panel"
      />
    </template>
  </TabbedPage>
</template>

<style scoped>
.cabinet {
  --accent: var(--cyan);
}
</style>
