<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { t, useIdleReplay } from '../../ui'
import LogoWing from './LogoWing.vue'

const COLOURS = ['red', 'orange', 'yellow', 'green', 'cyan', 'violet'].map(
  (name) => `var(--${name})`,
)

const plays = useIdleReplay(useTemplateRef<HTMLElement>('logo'))
</script>

<template>
  <header ref="logo">
    <LogoWing :key="`left ${plays}`" wire="var(--red)" :leds="COLOURS.slice(0, 3)" />
    <h1 :aria-label="t('phone.title')">
      <span class="sticker board">{{ t('menu.brand.top') }}</span>
      <span :key="plays" class="letters">
        <span
          v-for="(letter, index) in t('menu.brand.bottom')"
          :key="index"
          class="headline"
          :style="{ color: COLOURS[index % COLOURS.length], animationDelay: `${index * 80}ms` }"
          >{{ letter }}</span
        >
      </span>
    </h1>
    <LogoWing
      :key="`right ${plays}`"
      class="right"
      wire="var(--green)"
      :leds="COLOURS.slice(3).reverse()"
    />
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
}
svg {
  width: 100%;
  max-height: 7.4rem;
  padding-left: 0.6rem;
}
.right {
  scale: -1 1;
}
h1 {
  z-index: 1;
  display: grid;
  justify-items: center;
  margin: 0.3em -0.6em 0;
  font-size: 0.92rem;
  text-transform: uppercase;
  rotate: -2deg;
}
/* A strip of breadboard: two power rails, and holes at either end. */
.board {
  --holes: radial-gradient(circle, var(--slate) 0.055em, transparent 0.07em);
  padding: 0.28em 1.55em 0.5em;
  border-radius: 0.35em;
  background:
    linear-gradient(var(--red) 0 0) 50% 0.12em / 95% 0.06em no-repeat,
    linear-gradient(var(--ground-lit) 0 0) 50% calc(100% - 0.12em) / 95% 0.06em no-repeat,
    var(--holes) 0.2em 50% / 0.3em 0.3em repeat-y,
    var(--holes) 0.6em 50% / 0.3em 0.3em repeat-y,
    var(--holes) right 0.6em center / 0.3em 0.3em repeat-y,
    var(--holes) right 0.2em center / 0.3em 0.3em repeat-y,
    var(--paper);
  font-size: 2.5em;
  line-height: 1;
  letter-spacing: 0.05em;
}
.letters {
  display: flex;
  gap: 0.25em;
  margin-top: -1.5em;
}
.headline {
  font-size: 5.6em;
  line-height: 1;
  rotate: -3deg;
  animation: hop 2s var(--idle-loops);
}
.headline:nth-child(even) {
  rotate: 3deg;
}
@keyframes hop {
  12% {
    translate: 0 -0.09em;
  }
  0%,
  26% {
    translate: 0 0;
  }
}
@media (orientation: portrait) {
  header {
    grid-template-columns: 1fr 1fr;
  }
  h1 {
    grid-area: 2 / 1 / 3 / 3;
    margin-top: -0.9em;
    font-size: 1.25rem;
  }
}
</style>
