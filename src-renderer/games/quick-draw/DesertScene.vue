<script setup lang="ts">
/** The rocks are chips on their legs, and the cactuses are resistors. */
const CHIPS = [
  { x: -30, width: 270, height: 120 },
  { x: 210, width: 130, height: 62 },
  { x: 850, width: 170, height: 78 },
  { x: 985, width: 250, height: 140 },
]
const CACTUSES = ['translate(395 392) scale(.62)', 'translate(818 396) scale(-.74 .74)']
const BANDS = ['var(--red)', 'var(--violet)', 'var(--yellow)']
const STARS = 'M90 40h.1M260 90h.1M380 30h.1M760 50h.1M930 96h.1M1100 36h.1M180 130h.1M1040 150h.1'
</script>

<template>
  <svg
    class="inked desert"
    viewBox="0 0 1200 540"
    preserveAspectRatio="xMidYMax slice"
    aria-hidden="true"
  >
    <path :d="STARS" stroke="var(--paper)" stroke-width="5" />
    <g stroke="none">
      <circle
        v-for="r in [300, 235]"
        :key="r"
        cx="600"
        cy="360"
        :r="r"
        fill="var(--yellow)"
        opacity=".2"
      />
      <circle cx="600" cy="360" r="175" fill="var(--yellow)" />
      <path
        d="M400 300h400v7H400zm0 26h400v10H400zm0 26h400v13H400z"
        fill="var(--orange)"
        opacity=".7"
      />
    </g>
    <g
      v-for="{ x, width, height } in CHIPS"
      :key="x"
      :transform="`translate(${x} ${356 - height})`"
      stroke="none"
    >
      <rect :width="width" :height="height" rx="12" fill="#5b2a6b" />
      <circle cx="26" cy="24" r="8" fill="#7d3c7c" />
      <path
        :d="`M16 ${height + 10}h${width - 24}`"
        stroke="#5b2a6b"
        stroke-width="30"
        stroke-dasharray="12 18"
        stroke-linecap="butt"
      />
    </g>
    <path d="M-9 378q300-16 609-4t609-2v200H-9z" fill="#e9a45c" />
    <path d="M-9 470q240-40 560-6t658-14v120H-9z" fill="#d4854a" stroke="none" />
    <path
      d="M330 420h44m470 8h56M90 408h50m930 6h40M480 512h70m150-8h40"
      stroke="var(--earth)"
      opacity=".45"
      stroke-width="5"
    />
    <g v-for="place in CACTUSES" :key="place" :transform="place">
      <path d="M-16-46h-26v-46M16-66h26v-40" fill="none" stroke-width="22" />
      <path
        d="M-16-46h-26v-46M16-66h26v-40"
        fill="none"
        stroke="var(--grass-shade)"
        stroke-width="14"
      />
      <path d="M-20 0v-122a20 20 0 0 1 40 0V0z" fill="var(--grass-shade)" stroke-width="4" />
      <path
        v-for="(colour, band) in BANDS"
        :key="band"
        :d="`M-18 ${band * 20 - 116}h36`"
        :stroke="colour"
        stroke-width="9"
        stroke-linecap="butt"
      />
    </g>
  </svg>
</template>

<style scoped>
/* A layer of its own, so that nothing in front of it paints it again. */
.desert {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  overflow: hidden;
  background: linear-gradient(var(--ground), #7d3c7c 28%, var(--red) 52%, var(--orange) 70%);
  will-change: transform;
}
</style>
