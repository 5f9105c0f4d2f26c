<script setup lang="ts">
/** With no mood the chip juggles its signs, as on the menu. */
defineProps<{ mood?: 'thinking' | 'pleased' | 'puzzled' | 'starry' }>()

const PLUS = 'M-4-13h8v9h9v8H4v9h-8V4h-9v-8h9z'
const STAR = 'm0-12 3.5 8 8.5 1-6.5 6 2 9L0 7.5-7.5 12l2-9L-12-3l8.5-1z'
</script>

<template>
  <svg
    class="inked"
    :class="mood ?? 'juggling'"
    :viewBox="mood ? '0 30 160 122' : '0 0 160 152'"
    aria-hidden="true"
  >
    <ellipse cx="80" cy="147" rx="44" ry="5" fill="var(--ink)" stroke="none" opacity="0.2" />
    <g class="chip">
      <path d="M64 124v18m32-18v18" stroke-width="6" />
      <path d="M68 146H48c0-13 20-13 20-6zm24 0h20c0-13-20-13-20-6z" fill="var(--red)" />
      <rect
        v-for="y in [58, 98, 112]"
        :key="y"
        x="25"
        :y="y"
        width="110"
        height="8"
        rx="3"
        fill="var(--mist)"
      />
      <g v-for="side in [1, -1]" :key="side" :transform="`translate(80) scale(${side} 1)`">
        <template v-if="mood === 'thinking' || mood === 'puzzled'">
          <path d="M44 82q22 0 24 20" fill="none" stroke-width="5" />
          <circle cx="68" cy="106" r="8" fill="var(--white)" />
        </template>
        <template v-else>
          <path d="M44 84q24-2 26-26" fill="none" stroke-width="5" />
          <circle cx="70" cy="54" r="8" fill="var(--white)" />
        </template>
      </g>
      <rect x="35" y="44" width="90" height="84" rx="16" fill="var(--ground-lit)" />
      <path d="M71 44a9 7 0 0 0 18 0z" fill="var(--mist)" />
      <rect x="42" y="58" width="76" height="62" rx="12" fill="var(--lcd-glass)" />
      <path d="M50 99h4m52 0h4" stroke="var(--orange)" stroke-width="7" />
      <path
        v-if="mood === 'pleased'"
        d="M53 85q10-17 20 0m14 0q10-17 20 0"
        fill="none"
        stroke-width="5"
      />
      <g v-for="x in [63, 97]" v-else :key="x" :transform="`translate(${x} 80)`">
        <path v-if="mood === 'starry'" :d="STAR" fill="var(--yellow)" />
        <template v-else>
          <circle r="13" fill="var(--white)" />
          <path
            v-if="mood === 'puzzled'"
            d="M0 0a2 2 0 0 1 4 1 5 5 0 0 1-10-1 7 7 0 0 1 10-7"
            fill="none"
            stroke-width="2.5"
          />
          <template v-else>
            <circle cx="3" cy="-3" r="6.5" fill="var(--ink)" stroke="none" />
            <circle cx="5" cy="-5" r="2" fill="var(--white)" stroke="none" />
          </template>
        </template>
      </g>
      <path v-if="mood === 'thinking'" d="M71 104q10 8 19-2" fill="none" stroke-width="4" />
      <path
        v-else-if="mood === 'puzzled'"
        d="M66 107q4-7 9 0t9 0 9 0"
        fill="none"
        stroke-width="4"
      />
      <template v-else>
        <path d="M67 98h26c0 20-26 20-26 0z" fill="var(--ink)" />
        <ellipse cx="80" cy="108" rx="7" ry="4" fill="var(--red)" stroke="none" />
      </template>
    </g>
    <template v-if="!mood">
      <g class="sign">
        <path :d="PLUS" fill="var(--yellow)" transform="translate(26 27) rotate(-14)" />
      </g>
      <g class="sign" fill="var(--cyan)">
        <path d="M66 17h28v8H66z" />
        <circle v-for="y in [9, 33]" :key="y" cx="80" :cy="y" r="4.5" />
      </g>
      <g class="sign">
        <path :d="PLUS" fill="var(--orange)" transform="translate(134 27) rotate(45)" />
      </g>
    </template>
  </svg>
</template>

<style scoped>
.juggling .chip,
.sign {
  animation: hop 1.4s ease-in-out;
  animation-iteration-count: var(--idle-loops, 3);
}
.sign:nth-of-type(2) {
  animation-delay: 200ms;
}
.sign:nth-of-type(3) {
  animation-delay: 400ms;
}
.sign:nth-of-type(4) {
  animation-delay: 600ms;
}
.pleased .chip,
.starry .chip {
  animation: hop 350ms ease-out 2;
}
.puzzled .chip {
  transform: rotate(-6deg);
  transform-origin: 50% 100%;
}
@keyframes hop {
  50% {
    transform: translateY(-6px);
  }
}
</style>
