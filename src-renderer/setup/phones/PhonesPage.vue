<script setup lang="ts">
import { ref } from 'vue'
import TabbedPage from '../../ui/components/TabbedPage.vue'
import PinGate from '../../ui/pin/PinGate.vue'
import { words } from '../../words'
import { TABS } from './tabs'

const shown = ref('join')
</script>

<template>
  <PinGate>
    <TabbedPage v-model="shown" small class="phones" :title="words.phones.title" :tabs="TABS">
      <component :is="TABS.find(({ name }) => name === shown)?.component" />
    </TabbedPage>
  </PinGate>
</template>

<style scoped>
.phones {
  --accent: var(--cyan);
}
</style>
