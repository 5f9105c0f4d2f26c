<script setup lang="ts">
import { ref } from 'vue'
import { useArcade } from '../../app/stores/arcade'
import { words } from '../../words'
import ArcadeButton from '../components/ArcadeButton.vue'
import { useKeys } from '../input/keys'
import PinPad from './PinPad.vue'

const emit = defineEmits<{ cancel: [] }>()
const arcade = useArcade()
const advice = ref(arcade.view?.pin?.isSet ? words.pin.forgotten : words.pin.notSet)

async function unlock(pin: string) {
  const reply = await arcade.send({ type: 'pin-unlock', pin })
  if (reply?.ok && !reply.applied) advice.value = reply.reason
}

useKeys({ escape: () => emit('cancel') })
</script>

<template>
  <PinPad :title="words.pin.enter" :advice="advice" @pin="unlock">
    <ArcadeButton :cap="words.keys.escape" @click="emit('cancel')">{{
      words.menu.back
    }}</ArcadeButton>
  </PinPad>
</template>
