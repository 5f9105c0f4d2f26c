<script setup lang="ts">
import { computed, ref } from 'vue'
import { useArcade } from '../../app/stores/arcade'
import ArcadeButton from '../components/ArcadeButton.vue'
import { useKeys } from '../input/keys'
import { t } from '../words'
import PinPad from './PinPad.vue'

const emit = defineEmits<{ cancel: [] }>()
const arcade = useArcade()
const refusal = ref<string>()
const advice = computed(
  () => refusal.value ?? (arcade.view?.pin?.isSet ? t('pin.forgotten') : t('pin.notSet')),
)

async function unlock(pin: string) {
  const reply = await arcade.send({ type: 'pin-unlock', pin })
  if (reply?.ok && !reply.applied) refusal.value = reply.reason
}

useKeys({ escape: () => emit('cancel') })
</script>

<template>
  <PinPad :title="t('pin.enter')" :advice="advice" @pin="unlock">
    <ArcadeButton :cap="t('keys.escape')" @click="emit('cancel')">{{
      t('menu.back')
    }}</ArcadeButton>
  </PinPad>
</template>
