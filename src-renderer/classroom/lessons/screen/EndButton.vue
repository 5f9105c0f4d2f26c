<script setup lang="ts">
import { useArcade } from '../../../app/stores/arcade'
import { ArcadeButton, t, useKeys } from '../../../ui'

const arcade = useArcade()
const end = () => arcade.send({ type: 'lesson-end' })
// E rather than Enter, so that a late press by the last pupil cannot end the lesson.
useKeys({ 'letter-e': end })
</script>

<template>
  <ArcadeButton primary data-leads-on cap="E" @click="end">{{ t('lesson.end') }}</ArcadeButton>
</template>
