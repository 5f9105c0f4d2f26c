<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, onScopeDispose, watch } from 'vue'
import { TEST_LEASE_MS } from '../../src-main/protocol/cabinet'
import { PinGate } from '../ui'
import { ADULT_PAGES, PAGES } from './pages'
import { useArcade } from './stores/arcade'
import { useNavigation, type Place } from './stores/navigation'

const { place } = defineProps<{ place: Place }>()
const arcade = useArcade()
const navigation = useNavigation()
const isForAdults = ADULT_PAGES.includes(place.page)

// A pupil's press on the cabinet must not start a game over an adult's work, so the cabinet is put
// in test mode. On a kiosk, a visitor's game is what signs out staff who have walked away.
const holdsPresses = computed(
  () => isForAdults && !!arcade.view?.cabinet && (!arcade.isKiosk || place.page === 'cabinet'),
)
const setTest = (on: boolean) =>
  void arcade.send({ type: 'cabinet-test', on, handsOnly: place.page !== 'cabinet' })
watch(holdsPresses, (holds, held) => (holds || held) && setTest(holds), { immediate: true })
// The host ends the test by itself unless it is renewed, in case the page crashes.
useIntervalFn(() => holdsPresses.value && setTest(true), TEST_LEASE_MS / 3)
onScopeDispose(() => holdsPresses.value && setTest(false))
</script>

<template>
  <PinGate v-if="isForAdults" @cancel="navigation.home">
    <component :is="PAGES[place.page]" v-bind="place.props" />
  </PinGate>
  <component :is="PAGES[place.page]" v-else v-bind="place.props" />
</template>
