<script setup lang="ts">
import { computed } from 'vue'
import { useArcade } from '../../app/stores/arcade'
import { t } from '../../ui'

const arcade = useArcade()

/** Of several achievements, only the greatest is shown. */
const text = computed(() => {
  const honours = arcade.view?.scores?.honours
  if (!honours) return null
  if (honours.allTimePlace === 1) return t('scores.highScore')
  if (honours.todayPlace === 1) return t('scores.bestToday')
  if (honours.personalBest) return t('scores.personalBest')
  // No place is shown in a lesson: in a table that is still filling up, it may well be last.
  return honours.allTimePlace && !arcade.view?.lesson
    ? t('scores.place', { place: honours.allTimePlace })
    : null
})
</script>

<template>
  <strong v-if="text" class="sticker">{{ text }}</strong>
</template>

<style scoped>
strong {
  padding: 0.3em 0.5em;
  background: var(--yellow);
  font: 400 1.3rem var(--font-display);
  text-align: center;
  rotate: -4deg;
  animation: pop var(--spring);
}
</style>
