<script setup lang="ts">
const { mole = 'up' } = defineProps<{ mole?: 'up' | 'dizzy' | 'down' }>()
</script>

<template>
  <svg class="inked" viewBox="0 0 160 150" aria-hidden="true">
    <path d="M3 128c0-22 30-34 77-34s77 12 77 34z" fill="var(--earth)" />
    <ellipse cx="80" cy="118" rx="58" ry="17" fill="var(--ink)" />
    <g
      v-if="mole !== 'down'"
      :transform="mole === 'dizzy' ? 'translate(0 26) scale(1 .8)' : undefined"
    >
      <path d="M74 14l-4-10m10 9V2m6 12 5-9" />
      <path d="M36 134V60c0-62 88-62 88 0v74z" fill="var(--fur)" />
      <path d="M54 134v-14c0-30 52-30 52 0v14z" fill="var(--paper-shade)" stroke="none" />
      <path d="M46 44c3-11 10-17 18-20" fill="none" stroke="var(--white)" opacity=".45" />
      <path
        v-if="mole === 'dizzy'"
        d="M56 43l13 13m0-13L56 56m35-13 13 13m0-13L91 56"
        stroke-width="4"
      />
      <g v-else>
        <ellipse
          v-for="x in [63, 97]"
          :key="x"
          :cx="x"
          cy="49"
          rx="10"
          ry="11"
          fill="var(--white)"
        />
        <path d="M65 50v2m30-2v2" stroke-width="9" />
      </g>
      <path d="M72 79v12h16V79m-8 0v12" fill="var(--white)" stroke-width="2.5" />
      <path d="M80 64c-28-4-28 24 0 16 28 8 28-20 0-16z" fill="var(--paper)" />
      <ellipse cx="80" cy="65" rx="10" ry="7" fill="var(--red)" />
      <path d="M52 70l-24-4m24 11-23 4m79-11 24-4m-24 11 23 4" stroke-width="2" />
    </g>
    <path d="M3 128q6-12 19-8c20 13 96 13 116 0q13-4 19 8c0 26-154 26-154 0z" fill="var(--earth)" />
    <path d="M34 137h7m30 3h5m38-3h8" stroke="var(--fur)" />
    <g v-if="mole === 'up'" fill="var(--pink)">
      <path
        v-for="x in [32, 102]"
        :key="x"
        :d="`M${x} 128c-2-22 28-22 26 0q-13 7-26 0zm9-5v7m8-7v7`"
      />
    </g>
  </svg>
</template>
