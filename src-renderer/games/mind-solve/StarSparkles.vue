<script setup lang="ts">
import MarkArt from './MarkArt.vue'

/** The stars sit round the edge of the card, clear of the longest sum. */
const STARS = [
  { left: '2%', top: '3%', width: '2.8rem' },
  { left: '11%', top: '2%', width: '1.5rem' },
  { right: '2%', top: '3%', width: '2.8rem' },
  { right: '11%', top: '2%', width: '1.5rem' },
  { right: '1%', top: '58%', width: '1.6rem' },
  { left: '1%', top: '58%', width: '1.6rem' },
]
</script>

<template>
  <span
    v-for="(place, index) in STARS"
    :key="index"
    :style="{ ...place, animationDelay: `${index * -230}ms` }"
  >
    <MarkArt mark="star" />
  </span>
</template>

<style scoped>
span {
  --yellow: var(--white);
  position: absolute;
  animation: twinkle 700ms ease-in-out infinite alternate;
}
@keyframes twinkle {
  to {
    transform: scale(0.6) rotate(30deg);
  }
}
</style>
