<script setup lang="ts">
import { computed } from 'vue'
import PlayerAvatar from '../../play/match/PlayerAvatar.vue'
import { colourOf } from '../../play/match/players'
import { SegmentDigits, t } from '../../ui'
import type { Lane } from './lanes'

const pointAt = (share: number) => ({
  x: 50 + 600 * share,
  y: 128 - 16 * Math.sin(share * 5 * Math.PI),
})
const WIRE = Array.from({ length: 61 }, (_, step) => pointAt(step / 60))
  .map(({ x, y }) => `${x},${y.toFixed(1)}`)
  .join(' ')

const { lane } = defineProps<{ lane: Lane; seat: number; isOver: boolean }>()
const runner = computed(() => pointAt(lane.share))
const isLit = computed(() => lane.share >= 1)
</script>

<template>
  <section class="sticker lane" :aria-label="lane.name" :style="{ '--accent': colourOf(seat) }">
    <header class="stack">
      <h2 class="one-line">{{ lane.name }}</h2>
      <SegmentDigits class="digits" data-testid="score" :value="lane.score" />
      <p v-if="lane.goal">{{ t('pads.goal', { goal: lane.goal }) }}</p>
    </header>
    <svg class="inked track" viewBox="0 0 780 160" fill="none" aria-hidden="true">
      <path d="M650 128v16h62v-28m24 0v34" stroke-width="6" />
      <polyline :points="WIRE" stroke-width="20" />
      <polyline :points="WIRE" stroke="var(--paper-shade)" stroke-width="12" />
      <polyline
        class="live"
        :points="WIRE"
        pathLength="1"
        stroke="var(--accent)"
        stroke-width="12"
        stroke-dasharray="1 2"
        :style="{ strokeDashoffset: 1 - lane.share }"
      />
      <rect
        v-for="x in [38, 638]"
        :key="x"
        :x="x"
        y="114"
        width="24"
        height="36"
        rx="5"
        fill="var(--slate)"
      />
      <g :fill="isLit ? 'var(--yellow)' : 'var(--mist)'" stroke-width="4">
        <circle v-if="isLit" class="glow" cx="724" cy="70" r="56" stroke="none" opacity="0.4" />
        <path
          v-if="isLit"
          d="M724 8v12m-42 6 9 9m75-9-9 9"
          stroke="var(--orange)"
          stroke-width="6"
        />
        <path d="M694 104V62a30 30 0 0 1 60 0v42z" />
        <rect x="687" y="102" width="74" height="14" rx="5" />
        <path d="M704 60q2-13 14-17" fill="none" stroke="var(--white)" stroke-width="5" />
      </g>
      <g class="runner" :style="{ transform: `translate(${runner.x}px, ${runner.y}px)` }">
        <PlayerAvatar
          x="-48"
          y="-106"
          width="96"
          height="104"
          :player="seat"
          :cheering="isLit || isOver"
        />
      </g>
    </svg>
  </section>
</template>

<style scoped>
.lane {
  display: grid;
  grid-template: minmax(0, 1fr) / 13rem minmax(0, 1fr);
  overflow: hidden;
  background:
    radial-gradient(circle, var(--paper-shade) 0.17rem, transparent 0.21rem) center / 1.2rem 1.2rem,
    var(--paper);
}
header {
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  justify-items: center;
  padding: var(--space-s);
  border-right: var(--line);
  background: var(--well);
  color: var(--white);
}
h2 {
  max-width: 100%;
}
.digits {
  font-size: 3.4rem;
}
.track {
  width: 100%;
  height: 100%;
}
.live,
.runner {
  transition: 300ms ease-out;
}
.glow {
  transform-origin: 724px 70px;
  animation: pop var(--spring);
}
@media (orientation: portrait) {
  .lane {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
}
</style>
