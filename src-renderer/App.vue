<script setup lang="ts">
import { computed, onScopeDispose, watch } from 'vue'
import NoticeBanner from './components/NoticeBanner.vue'
import { useGamepads } from './input/gamepad'
import { provideKeys } from './input/keys'
import KioskShell from './kiosk/KioskShell.vue'
import KioskTrouble from './kiosk/KioskTrouble.vue'
import LessonScreen from './lesson/LessonScreen.vue'
import LessonStrip from './lesson/LessonStrip.vue'
import { pageLink } from './link/page-link'
import MatchScreen from './match/MatchScreen.vue'
import RaceScreen from './pads/race/RaceScreen.vue'
import { PAGES } from './pages'
import ConnectionPage from './pages/ConnectionPage.vue'
import BoardIndicator from './panel/BoardIndicator.vue'
import LivePanel from './panel/LivePanel.vue'
import ScreenReaderNews from './ScreenReaderNews.vue'
import SoundControls from './sound/SoundControls.vue'
import { useArcade } from './stores/arcade'
import { useNavigation } from './stores/navigation'
import RecordsWarning from './teacher/data/RecordsWarning.vue'

const arcade = useArcade()
const navigation = useNavigation()
const match = computed(() => arcade.view?.game)
const lesson = computed(() => arcade.view?.lesson)
const pads = computed(() => arcade.view?.pads)
const kiosk = computed(() => arcade.view?.kiosk)
const isVisitor = computed(() => arcade.isKiosk && !kiosk.value?.staffIn)
const isInSettings = computed(() => !match.value && navigation.place.page === 'settings')
const showsPanel = computed(() => {
  const board = arcade.view?.board
  if (isVisitor.value) return board?.port === 'emulated'
  if (isInSettings.value) return false
  // A class needs the room more than a picture of parts that are not there.
  if (lesson.value && board?.status === 'none') return false
  return !!match.value || !pads.value?.race
})

provideKeys()
useGamepads()
onScopeDispose(arcade.connect(pageLink()))
// Whoever started the match, from here or from the board, leaving it leads to the menu,
// whose place an open lesson takes.
watch(() => match.value?.matchId, navigation.home)
watch(
  () => !!pads.value?.race,
  () => lesson.value && navigation.home(),
)
</script>

<template>
  <div class="console">
    <ConnectionPage v-if="arcade.connection !== 'open'" :connection="arcade.connection" />
    <template v-else-if="arcade.view">
      <main class="screen">
        <KioskShell v-if="kiosk?.screen" :kiosk="kiosk" :screen="kiosk.screen" />
        <MatchScreen v-else-if="match" :key="match.matchId" :match="match" />
        <RaceScreen v-else-if="pads?.race" :pads="pads" :race="pads.race" />
        <LessonScreen v-else-if="lesson && navigation.place.page === 'menu'" :lesson="lesson" />
        <component :is="PAGES[navigation.place.page]" v-else v-bind="navigation.place.props" />
        <LessonStrip v-if="lesson?.playing" :lesson="lesson" />
      </main>
      <div class="status">
        <KioskTrouble
          v-if="kiosk?.screen"
          class="trouble"
          :board="arcade.view.board"
          :stuck="kiosk.stuckButtons"
        />
        <RecordsWarning :records="arcade.view.records" />
        <BoardIndicator
          v-if="!isVisitor && !isInSettings"
          :board="arcade.view.board"
          :leads-to-cabinet="
            !match && !pads?.race && !!arcade.view.cabinet && navigation.place.page !== 'cabinet'
          "
          @open="navigation.go({ page: 'cabinet' })"
        />
        <div v-show="!isVisitor" class="sound-controls"><SoundControls /></div>
      </div>
      <ScreenReaderNews :match="arcade.view.game" />
      <LivePanel v-if="showsPanel" :panel="arcade.view.panel" :wired="arcade.view.board.wired" />
    </template>
    <NoticeBanner v-if="arcade.failure" class="failure" tone="bad" role="alert">{{
      arcade.failure
    }}</NoticeBanner>
  </div>
</template>

<style scoped>
.console {
  display: grid;
  grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
  height: 100dvh;
}
.screen {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  padding: 0.7rem var(--space-l);
}
.status {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
}
.sound-controls {
  grid-column: 2;
}
.trouble {
  grid-column: 1 / -1;
}
.failure {
  position: fixed;
  inset: var(--space-m) 15% auto;
}
</style>
