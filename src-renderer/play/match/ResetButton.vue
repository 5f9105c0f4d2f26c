<script setup lang="ts">
import { useArcade } from '../../app/stores/arcade'
import { ConfirmButton, t } from '../../ui'

const emit = defineEmits<{ done: [] }>()
const arcade = useArcade()

function reset() {
  void arcade.send({ type: 'reset' })
  emit('done')
}
</script>

<template>
  <ConfirmButton
    shortcut="r"
    :question="t('match.resetAsk')"
    :about="t('match.resetLoses')"
    @confirm="reset"
    >{{ t('match.reset') }}</ConfirmButton
  >
</template>
