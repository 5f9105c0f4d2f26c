<script setup lang="ts">
import { computed, onScopeDispose, watch } from 'vue'
import RecordsWarning from '../classroom/data/RecordsWarning.vue'
import LessonScreen from '../classroom/lessons/screen/LessonScreen.vue'
import LessonStrip from '../classroom/lessons/screen/LessonStrip.vue'
import RaceScreen from '../classroom/race/RaceScreen.vue'
import KioskShell from '../kiosk/KioskShell.vue'
import KioskWarnings from '../kiosk/visitor/KioskWarnings.vue'
import MatchScreen from '../play/match/MatchScreen.vue'
import ScreenReaderNews from '../play/match/ScreenReaderNews.vue'
import { useCueSounds } from '../play/match/use-cue-sounds'
import BoardIndicator from '../play/panel/BoardIndicator.vue'
import LivePanel from '../play/panel/LivePanel.vue'
import { NoticeBanner, provideKeys, SoundControls, useGamepads } from '../ui'
import ConnectionPage from './link/ConnectionPage.vue'
import { pageLink } from './link/page-link'
import { PAGES } from './pages'
import { useArcade } from './stores/arcade'
import { useNavigation } from './stores/navigation'

const arcade = useArcade()
const navigation = useNavigation()
const match = computed(() => arcade.view?.game)
const lesson = computed(() => arcade.view?.lesson)
const pads = computed(() => arcade.view?.pads)
const isRace = computed(() => arcade.activity === 'race')
const isLesson = computed(() => arcade.activity === 'lesson')
const kiosk = computed(() => arcade.view?.kiosk)
const isVisitor = computed(() => arcade.isKiosk && !kiosk.value?.staffIn)
const isInSettings = computed(() => !match.value && navigation.place.page === 'settings')
const showsPanel = computed(() => {
  const board = arcade.view?.board
  if (isVisitor.value) return board?.port === 'emulated'
  if (isInSettings.value) return false
  // With no board connected, a lesson needs the room more than it needs the drawn panel.
  if (isLesson.value && board?.status === 'none') return false
  return !isRace.value
})

provideKeys()
useGamepads()
useCueSounds()
onScopeDispose(arcade.connect(pageLink()))
// Leaving a match leads to the menu, whoever started it. An open lesson shows in the menu's place.
watch(() => match.value?.matchId, navigation.home)
watch(isRace, () => lesson.value && navigation.home())
</script>

<template>
  <div class="console">
    <ConnectionPage v-if="arcade.connection !== 'open'" :connection="arcade.connection" />
    <template v-else-if="arcade.view">
      <main class="fill screen">
        <KioskShell v-if="arcade.isKiosk && kiosk?.screen" :kiosk="kiosk" :screen="kiosk.screen" />
        <MatchScreen v-else-if="match" :key="match.matchId" :match="match" />
        <RaceScreen v-else-if="isRace && pads?.race" :pads="pads" :race="pads.race" />
        <LessonScreen
          v-else-if="isLesson && lesson && navigation.place.page === 'menu'"
          :lesson="lesson"
        />
        <component :is="PAGES[navigation.place.page]" v-else v-bind="navigation.place.props" />
        <LessonStrip v-if="isLesson && lesson && match" :lesson="lesson" />
      </main>
      <div class="status">
        <KioskWarnings
          v-if="arcade.isKiosk && kiosk"
          class="trouble"
          :board="arcade.view.board"
          :stuck="kiosk.stuckButtons"
        />
        <RecordsWarning :records="arcade.view.records" />
        <BoardIndicator
          v-if="!isVisitor && !isInSettings"
          :board="arcade.view.board"
          :leads-to-cabinet="
            !match && !isRace && !!arcade.view.cabinet && navigation.place.page !== 'cabinet'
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
