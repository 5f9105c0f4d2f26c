<script setup lang="ts">
import { useArcade } from '../../../app/stores/arcade'
import ArcadeButton from '../../../ui/components/ArcadeButton.vue'
import { useKeys } from '../../../ui/input/keys'
import { t } from '../../../ui/words'

const arcade = useArcade()
const step = () => arcade.send({ type: 'lesson-next' })
// A presenter's clicker sends the right arrow.
useKeys({ enter: step, space: step, right: step })
</script>

<template>
  <ArcadeButton primary data-leads-on :cap="t('keys.enter')" @click="step"><slot /></ArcadeButton>
</template>
