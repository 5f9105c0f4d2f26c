<script setup lang="ts">
import PaneerArt from './PaneerArt.vue'
</script>

<template>
  <svg class="inked" viewBox="-8 0 156 168" aria-hidden="true">
    <ellipse cx="70" cy="160" rx="54" ry="7" fill="#0a103333" stroke="none" />
    <g class="tail" fill="none">
      <path d="M98 146c38 4 42-16 32-28s0-22 10-20" stroke-width="10" />
      <path d="M98 146c38 4 42-16 32-28s0-22 10-20" stroke-width="4.5" stroke="var(--pink)" />
    </g>
    <path d="M46 92c-24 34-22 66 24 66s48-32 24-66z" fill="var(--mist)" />
    <ellipse v-for="x in [44, 96]" :key="x" :cx="x" cy="157" rx="15" ry="7" fill="var(--pink)" />
    <g class="head">
      <g v-for="x in [30, 110]" :key="x">
        <circle :cx="x" cy="31" r="27" fill="var(--mist)" />
        <circle :cx="x" cy="31" r="17" fill="var(--pink)" stroke="none" />
      </g>
      <path d="M27 64c0-50 86-50 86 0 0 24-22 41-43 41S27 88 27 64z" fill="var(--mist)" />
      <path d="M64 27l-2-9m9 8 3-10" />
      <path d="M37 77h5m56 0h5" stroke="var(--pink)" stroke-width="9" />
      <g class="eyes">
        <ellipse
          v-for="x in [55, 85]"
          :key="x"
          :cx="x"
          cy="58"
          rx="11"
          ry="13"
          fill="var(--white)"
        />
        <path d="M57 59v3m26-3v3" stroke-width="11" />
        <path d="M55 57h.1M81 57h.1" stroke="var(--white)" stroke-width="3.5" />
      </g>
      <path d="M63 91v10h14V91l-7-3v13-13z" fill="var(--white)" stroke-width="2" />
      <path
        d="M54 86q9 10 16 0 7 10 16 0M44 82l-30-3m32 9-28 8m78-14 30-3M94 88l28 8"
        fill="none"
        stroke-width="2"
      />
      <ellipse cx="70" cy="79" rx="8" ry="6" fill="var(--red)" />
    </g>
    <g class="snack">
      <PaneerArt x="45" y="106" width="50" height="50" />
      <ellipse v-for="x in [46, 94]" :key="x" :cx="x" cy="130" rx="8" ry="7" fill="var(--pink)" />
    </g>
  </svg>
</template>

<style scoped>
.tail,
.head,
.eyes,
.snack {
  animation-duration: 2.4s;
  animation-timing-function: ease-in-out;
  animation-iteration-count: var(--idle-loops, 3);
}
.tail {
  transform-origin: 98px 146px;
  animation-name: swish;
}
.head {
  transform-origin: 70px 100px;
  animation-name: tilt;
}
.eyes {
  transform-origin: 70px 60px;
  animation-name: blink;
}
.snack {
  animation-name: nibble;
}
@keyframes swish {
  25%,
  75% {
    rotate: 12deg;
  }
  50% {
    rotate: -6deg;
  }
}
@keyframes tilt {
  15% {
    rotate: -7deg;
  }
  35% {
    rotate: 6deg;
  }
  50% {
    rotate: 0deg;
  }
}
@keyframes blink {
  52%,
  90% {
    scale: 1;
  }
  57%,
  85% {
    scale: 1 0.15;
  }
}
@keyframes nibble {
  45% {
    translate: 0;
  }
  55%,
  69%,
  83% {
    translate: 0 -13px;
  }
  62%,
  76% {
    translate: 0 -7px;
  }
}
</style>
