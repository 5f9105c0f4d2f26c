<script setup lang="ts">
import { computed, onMounted, ref, shallowRef, useTemplateRef } from 'vue'
import { MAX_PIN_DIGITS, MIN_PIN_DIGITS } from '../../../src-main/protocol/pin'
import { refusalOf } from '../../app/link/refusals'
import { useArcade } from '../../app/stores/arcade'
import ArcadeButton from '../components/ArcadeButton.vue'
import { t, type Sentence } from '../words'
import PinPad from './PinPad.vue'

const emit = defineEmits<{ done: [] }>()
const arcade = useArcade()
const dialog = useTemplateRef<HTMLDialogElement>('dialog')
const first = ref<string | null>(null)
const oldPin = ref<string>()
const step = ref<'old' | 'choose' | 'again' | 'differed'>(
  arcade.view?.pin?.isSet ? 'old' : 'choose',
)
const refusal = shallowRef<Sentence | null>(null)
const title = computed(() => (step.value === 'old' ? t('pin.enter') : t('pin.newPin')))
const advice = computed(
  () =>
    refusal.value?.() ?? t(`pin.steps.${step.value}`, { min: MIN_PIN_DIGITS, max: MAX_PIN_DIGITS }),
)

async function checkOld(pin: string) {
  refusal.value = refusalOf(await arcade.send({ type: 'pin-unlock', pin }))
  if (refusal.value) return
  oldPin.value = pin
  step.value = 'choose'
}

async function set(pin: string | null) {
  refusal.value = refusalOf(await arcade.send({ type: 'pin-set', pin, oldPin: oldPin.value }))
  if (!refusal.value) emit('done')
}

function take(pin: string) {
  if (step.value === 'old') return checkOld(pin)
  if (pin === first.value) return set(pin)
  step.value = first.value === null ? 'again' : 'differed'
  first.value = first.value === null ? pin : null
}

onMounted(() => {
  dialog.value?.showModal()
  // Focus the dialog itself, so that Enter submits the PIN rather than pressing a button.
  dialog.value?.focus()
})
</script>

<template>
  <dialog ref="dialog" class="fill" tabindex="-1" :aria-label="title" @close="emit('done')">
    <PinPad :title="title" :advice="advice" @pin="take">
      <ArcadeButton v-if="oldPin" @click="set(null)">{{ t('pin.remove') }}</ArcadeButton>
      <ArcadeButton shortcut="escape" @click="emit('done')">{{ t('menu.back') }}</ArcadeButton>
    </PinPad>
  </dialog>
</template>

<style scoped>
dialog {
  width: 100vw;
  max-width: none;
  height: 100dvh;
  max-height: none;
  padding: 3rem var(--space-l);
  border: 0;
  outline: 0;
  background: var(--ground);
  box-shadow: none;
}
</style>
