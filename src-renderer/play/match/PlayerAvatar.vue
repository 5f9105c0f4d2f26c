<script setup lang="ts">
import { computed } from 'vue'
import { colourOf } from './players'

type Point = [x: number, y: number]

/** The slot is drawn on top, as a hat is. `pulling` reaches towards the other player. */
const { player, cheering, pose } = defineProps<{
  player: number
  cheering?: boolean
  pose?: 'grim' | 'pulling' | 'dazed'
}>()

const arms = computed((): { path: string; hands: Point[] } => {
  if (cheering || pose === 'dazed')
    return {
      path: 'M30 72Q12 66 10 44M90 72q18-6 20-28',
      hands: [
        [10, 40],
        [110, 40],
      ],
    }
  if (pose !== 'pulling')
    return {
      path: 'M30 72Q14 76 13 92M90 72q18-2 20-16',
      hands: [
        [13, 94],
        [110, 53],
      ],
    }
  return player === 0
    ? {
        path: 'M90 70q16 6 26 22M90 84l10 4',
        hands: [
          [118, 95],
          [103, 90],
        ],
      }
    : {
        path: 'M30 70Q14 76 4 92M30 84l-10 4',
        hands: [
          [2, 95],
          [17, 90],
        ],
      }
})
</script>

<template>
  <svg class="inked" :class="{ cheering }" viewBox="0 0 120 130" aria-hidden="true">
    <ellipse cx="60" cy="125" rx="36" ry="5" fill="var(--ink)" stroke="none" opacity="0.25" />
    <g class="body" :fill="colourOf(player)">
      <path d="M48 100v20m24-20v20" stroke-width="6" />
      <path d="M51 124H35c0-11 16-11 16-5zm18 0h16c0-11-16-11-16-5z" fill="var(--white)" />
      <path :d="arms.path" fill="none" stroke-width="5" />
      <circle
        v-for="([x, y], hand) in arms.hands"
        :key="hand"
        :cx="x"
        :cy="y"
        r="7"
        fill="var(--white)"
      />
      <!-- The first player is an LED, the second a battery. -->
      <template v-if="player === 0">
        <path d="M60 2v8M33 9l5 7m49-7-5 7" stroke-width="9" />
        <path d="M60 2v8M33 9l5 7m49-7-5 7" stroke="var(--yellow)" stroke-width="4" />
        <path d="M28 94V51a32 32 0 0 1 64 0v43z" />
        <rect x="22" y="91" width="76" height="13" rx="5" />
        <path d="M37 44q3-13 15-16" fill="none" stroke="var(--white)" stroke-width="4.5" />
      </template>
      <template v-else>
        <rect x="48" y="5" width="24" height="14" rx="4" fill="var(--mist)" />
        <rect x="28" y="15" width="64" height="89" rx="11" />
        <path d="M28 39V26q0-11 11-11h42q11 0 11 11v13z" fill="var(--yellow)" />
        <path d="M60 21v12m-6-6h12" stroke-width="4" />
        <path d="M36 31v-7" stroke="var(--white)" stroke-width="4" />
      </template>
      <path d="M35 73h4m42 0h4" stroke="var(--red)" stroke-width="7" opacity="0.7" />
      <template v-if="cheering">
        <path d="M40 61q7-12 14 0m12 0q7-12 14 0" fill="none" stroke-width="4" />
        <path d="M47 69h26c0 21-26 21-26 0z" fill="var(--ink)" />
        <ellipse cx="60" cy="80" rx="7" ry="4" fill="var(--red)" stroke="none" />
      </template>
      <template v-else-if="pose === 'dazed'">
        <path d="M41 50l13 13m0-13L41 63m25-13 13 13m0-13L66 63" stroke-width="4" />
        <ellipse cx="60" cy="79" rx="8" ry="7" fill="var(--ink)" />
      </template>
      <template v-else>
        <ellipse
          v-for="x in [48, 72]"
          :key="x"
          :cx="x"
          cy="57"
          rx="9"
          ry="11"
          fill="var(--white)"
        />
        <path :d="player === 0 ? 'M51 57v3m24-3v3' : 'M45 57v3m24-3v3'" stroke-width="8" />
        <template v-if="pose">
          <path d="M36 42h48v7l-24 8-24-8z" stroke="none" />
          <path d="M37 48l20 7m26-7-20 7" stroke-width="4.5" />
          <path d="M47 75h26v9H47zm9 0v9m8-9v9" fill="var(--white)" stroke-width="2.5" />
        </template>
        <path v-else d="M49 75q11 12 22 0" fill="none" stroke-width="4" />
      </template>
      <slot />
    </g>
  </svg>
</template>

<style scoped>
.cheering .body {
  animation: hop 600ms ease-in-out 5;
}
@keyframes hop {
  50% {
    translate: 0 -7px;
  }
}
</style>
