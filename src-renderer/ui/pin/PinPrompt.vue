<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { refusalOf } from '../../app/link/refusals'
import { useArcade } from '../../app/stores/arcade'
import ArcadeButton from '../components/ArcadeButton.vue'
import { t, type Sentence } from '../words'
import PinPad from './PinPad.vue'

const emit = defineEmits<{ cancel: [] }>()
const arcade = useArcade()
const refusal = shallowRef<Sentence | null>(null)
const advice = computed(
  () => refusal.value?.() ?? (arcade.view?.pin?.isSet ? t('pin.forgotten') : t('pin.notSet')),
)

async function unlock(pin: string) {
  refusal.value = refusalOf(await arcade.send({ type: 'pin-unlock', pin }))
}
</script>

<template>
  <PinPad :title="t('pin.enter')" :advice="advice" @pin="unlock">
    <ArcadeButton shortcut="escape" @click="emit('cancel')">{{ t('menu.back') }}</ArcadeButton>
  </PinPad>
</template>
