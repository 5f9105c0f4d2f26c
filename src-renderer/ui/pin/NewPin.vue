<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import { MAX_PIN_DIGITS, MIN_PIN_DIGITS } from '../../../src-main/protocol/pin'
import { useArcade } from '../../app/stores/arcade'
import ArcadeButton from '../components/ArcadeButton.vue'
import { t } from '../words'
import PinPad from './PinPad.vue'

const emit = defineEmits<{ done: [] }>()
const arcade = useArcade()
const dialog = useTemplateRef<HTMLDialogElement>('dialog')
const first = ref<string | null>(null)
const advice = ref<'choose' | 'again' | 'differed'>('choose')

async function set(pin: string | null) {
  await arcade.send({ type: 'pin-set', pin })
  emit('done')
}

function take(pin: string) {
  if (pin === first.value) return set(pin)
  advice.value = first.value === null ? 'again' : 'differed'
  first.value = first.value === null ? pin : null
}

onMounted(() => {
  dialog.value?.showModal()
  // Focus the dialog itself, so that Enter submits the PIN rather than pressing a button.
  dialog.value?.focus()
})
</script>

<template>
  <dialog
    ref="dialog"
    class="fill"
    tabindex="-1"
    :aria-label="t('pin.newPin')"
    @close="emit('done')"
  >
    <PinPad
      :title="t('pin.newPin')"
      :advice="t(`pin.steps.${advice}`, { min: MIN_PIN_DIGITS, max: MAX_PIN_DIGITS })"
      @pin="take"
    >
      <ArcadeButton v-if="arcade.view?.pin?.isSet" @click="set(null)">{{
        t('pin.remove')
      }}</ArcadeButton>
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
