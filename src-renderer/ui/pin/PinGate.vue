<script setup lang="ts">
import { useIdle } from '@vueuse/core'
import { computed, onScopeDispose, ref, watch } from 'vue'
import { useArcade } from '../../app/stores/arcade'
import PinPrompt from './PinPrompt.vue'

/** A teacher who walks away must not leave the pages open. */
const LOCK_AFTER_MS = 5 * 60_000

defineEmits<{ cancel: [] }>()
const arcade = useArcade()
/**
 * The host may still be unlocked from an earlier page, so this gate locks it before trusting it.
 */
const isLockedAnew = ref(false)
const isOpen = computed(() => {
  const pin = arcade.view?.pin
  if (arcade.isKiosk) return arcade.view?.kiosk?.staffIn
  return !pin?.isSet || (pin.unlocked && isLockedAnew.value)
})
async function lock() {
  // A kiosk's staff have given the PIN already, and the kiosk itself locks them out.
  if (arcade.isKiosk) return
  // The static site has no PIN.
  if (!arcade.view || arcade.view.pin) await arcade.send({ type: 'pin-lock' })
}

void lock().then(() => (isLockedAnew.value = true))
onScopeDispose(() => void lock())
watch(useIdle(LOCK_AFTER_MS).idle, (idle) => idle && lock())
</script>

<template>
  <slot v-if="isOpen" />
  <PinPrompt v-else @cancel="$emit('cancel')" />
</template>
