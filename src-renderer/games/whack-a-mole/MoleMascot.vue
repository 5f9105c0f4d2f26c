<script setup lang="ts">
import MalletArt from './MalletArt.vue'
import MoleArt from './MoleArt.vue'
</script>

<template>
  <MoleArt class="mascot" pose="up" outfit="miner">
    <template #behind>
      <g transform="translate(160 132) rotate(105) scale(.85)"><MalletArt class="mallet" /></g>
    </template>
  </MoleArt>
</template>

<style scoped>
svg.mascot :deep(.mole) {
  animation: peekaboo 2.2s ease-in-out var(--idle-loops);
}
.mascot :deep(.pupils) {
  animation: glance 2.2s var(--idle-loops);
}
.mallet {
  animation: swing 2.2s ease-in-out var(--idle-loops);
}
@keyframes peekaboo {
  0%,
  42%,
  84% {
    transform: none;
  }
  52%,
  62% {
    transform: translateY(66px);
  }
  74% {
    transform: scale(0.94, 1.07);
  }
}
@keyframes glance {
  15%,
  45% {
    translate: 4px -2px;
  }
}
@keyframes swing {
  40% {
    rotate: 12deg;
  }
  54%,
  60% {
    rotate: -48deg;
  }
  72% {
    rotate: 0deg;
  }
}
</style>
