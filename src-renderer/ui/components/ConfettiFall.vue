<script setup lang="ts">
const COLOURS = ['yellow', 'cyan', 'pink', 'green', 'orange', 'violet', 'white']

/** Multiplying by primes scatters the pieces without random numbers, the same way every time. */
const PIECES = Array.from({ length: 36 }, (_, piece) => ({
  left: `${(piece * 37) % 100}%`,
  background: `var(--${COLOURS[piece % COLOURS.length]})`,
  animationDelay: `${(piece * 313) % 1100}ms`,
  animationDuration: `${1800 + ((piece * 271) % 900)}ms`,
  '--drift': `${((piece * 7) % 13) - 6}rem`,
}))
</script>

<template>
  <div class="confetti" aria-hidden="true">
    <i v-for="(style, piece) in PIECES" :key="piece" :style="style" />
  </div>
</template>

<style scoped>
.confetti {
  position: fixed;
  inset: 0;
  overflow: hidden;
  pointer-events: none;
}
i {
  position: absolute;
  top: -2rem;
  width: 0.8rem;
  height: 1.3rem;
  border: var(--line-thin);
  border-radius: 0.2rem;
  animation: fall ease-in;
}
i:nth-child(3n) {
  width: 1rem;
  height: 1rem;
  border-radius: 50%;
}
@keyframes fall {
  to {
    transform: translate(var(--drift), 110vh) rotate(2turn);
  }
}
</style>
