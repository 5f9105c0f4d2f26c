<script setup lang="ts">
import { ref } from 'vue'
import ArcadeButton from '../components/ArcadeButton.vue'
import { useKeys } from '../input/keys'
import { useArcade } from '../stores/arcade'
import { useNavigation } from '../stores/navigation'
import { words } from '../words'
import BoardTab from './BoardTab.vue'
import { useTestLease } from './test-lease'
import TestTab from './TestTab.vue'
import WiringTab from './WiringTab.vue'

const TABS = [
  { name: 'board', letter: 'b' },
  { name: 'wiring', letter: 'w' },
  { name: 'test', letter: 't' },
] as const

const arcade = useArcade()
const navigation = useNavigation()
const tab = ref<(typeof TABS)[number]['name']>('board')

useTestLease()
useKeys({
  escape: navigation.home,
  ...Object.fromEntries(
    TABS.map(({ name, letter }) => [`letter-${letter}`, () => (tab.value = name)]),
  ),
})
</script>

<template>
  <div class="cabinet">
    <header>
      <h1 class="headline">{{ words.cabinet.title }}</h1>
      <nav role="tablist">
        <ArcadeButton
          v-for="{ name, letter } in TABS"
          :key="name"
          role="tab"
          :aria-selected="name === tab"
          :cap="letter.toUpperCase()"
          @click="tab = name"
          >{{ words.cabinet.tabs[name] }}</ArcadeButton
        >
      </nav>
      <ArcadeButton :cap="words.keys.escape" @click="navigation.home">{{
        words.menu.back
      }}</ArcadeButton>
    </header>
    <div
      v-if="arcade.view?.cabinet"
      class="panel"
      role="tabpanel"
      :aria-label="words.cabinet.tabs[tab]"
    >
      <BoardTab v-if="tab === 'board'" :cabinet="arcade.view.cabinet" :board="arcade.view.board" />
      <WiringTab v-else-if="tab === 'wiring'" :cabinet="arcade.view.cabinet" />
      <TestTab
        v-else
        :cabinet="arcade.view.cabinet"
        :board="arcade.view.board"
        :panel="arcade.view.panel"
      />
    </div>
  </div>
</template>

<style scoped>
.cabinet {
  --accent: var(--cyan);
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--space-m);
}
header,
nav {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-m);
}
nav [aria-selected='true'] {
  background: var(--accent);
  box-shadow: var(--gloss);
  translate: 0 0.35rem;
}
.panel {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
@media (orientation: portrait) {
  nav {
    order: 1;
    justify-content: center;
    width: 100%;
  }
}
</style>
