<script setup lang="ts">
import { useArcade } from '../../../app/stores/arcade'
import { ArcadeButton, t, useKeys } from '../../../ui'

const arcade = useArcade()
const step = () => arcade.send({ type: 'lesson-next' })
// A presenter's clicker sends the right arrow.
useKeys({ enter: step, space: step, right: step })
</script>

<template>
  <ArcadeButton primary data-leads-on :cap="t('keys.enter')" @click="step"><slot /></ArcadeButton>
</template>
