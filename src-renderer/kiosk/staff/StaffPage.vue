<script setup lang="ts">
import { computed } from 'vue'
import { useArcade } from '../../app/stores/arcade'
import { useNavigation } from '../../app/stores/navigation'
import { ArcadeButton, ConfirmButton, NoticeBanner, ScreenFrame, SetPinButton, t } from '../../ui'
import PlayCounts from './PlayCounts.vue'
import StaffSettings from './StaffSettings.vue'

const arcade = useArcade()
const navigation = useNavigation()
const isOn = computed(() => arcade.isKiosk)
const PAGES = ['cabinet', 'teacher', 'phones', 'settings'] as const
const turn = () => arcade.send({ type: 'kiosk-set', settings: { on: !isOn.value } })
const leave = () => (isOn.value ? arcade.send({ type: 'pin-lock' }) : navigation.home())
</script>

<template>
  <ScreenFrame v-if="arcade.view?.kiosk" :title="isOn ? t('kiosk.staff') : t('kiosk.title')">
    <div class="loose-stack staff">
      <StaffSettings
        :settings="arcade.view.kiosk.settings"
        :offerable="arcade.view.kiosk.offerable"
      />
      <div class="side">
        <NoticeBanner v-if="!arcade.view.pin?.isSet" tone="warning">{{
          t('kiosk.noPin')
        }}</NoticeBanner>
        <PlayCounts />
        <ArcadeButton v-if="isOn" small @click="navigation.go({ page: 'scores' })">{{
          t('scores.title')
        }}</ArcadeButton>
      </div>
    </div>
    <template #actions>
      <SetPinButton />
      <template v-if="isOn">
        <ArcadeButton v-for="page in PAGES" :key="page" small @click="navigation.go({ page })">{{
          t(`${page}.title`)
        }}</ArcadeButton>
        <ConfirmButton
          small
          :question="t('kiosk.quitAsk')"
          @confirm="arcade.send({ type: 'kiosk-quit' })"
          >{{ t('kiosk.quit') }}</ConfirmButton
        >
      </template>
      <ArcadeButton small @click="turn">{{
        isOn ? t('kiosk.turnOff') : t('kiosk.turnOn')
      }}</ArcadeButton>
      <ArcadeButton small primary shortcut="escape" @click="leave">{{
        isOn ? t('kiosk.leave') : t('menu.back')
      }}</ArcadeButton>
    </template>
  </ScreenFrame>
</template>

<style scoped>
.staff {
  grid-template: minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 2fr);
}
.side {
  display: flex;
  flex-direction: column;
  gap: var(--space-m);
}
@media (orientation: portrait) {
  .staff {
    grid-template: minmax(0, 5fr) minmax(0, 2fr) / minmax(0, 1fr);
  }
}
</style>
