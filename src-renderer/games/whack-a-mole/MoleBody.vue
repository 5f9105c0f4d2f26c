<script setup lang="ts">
import type { Outfit } from './looks'
import MoleOutfit from './MoleOutfit.vue'

defineProps<{ outfit: Outfit; dizzy: boolean }>()
</script>

<template>
  <g>
    <circle v-for="x in [54, 146]" :key="x" :cx="x" cy="58" r="8" fill="var(--pink)" />
    <path d="M46 170C44 130 48 100 51 78c7-67 91-67 98 0 3 22 7 52 5 92z" fill="var(--fur)" />
    <g stroke="none">
      <path
        d="M128 40c13 20 11 80 10 128h14c2-40-2-68-5-90q-3-25-19-38z"
        fill="var(--earth)"
        opacity=".4"
      />
      <ellipse cx="100" cy="152" rx="32" ry="30" fill="var(--paper-shade)" />
      <ellipse
        v-for="x in [65, 135]"
        :key="x"
        :cx="x"
        cy="89"
        rx="9"
        ry="6"
        fill="var(--red)"
        opacity=".55"
      />
    </g>
    <ellipse
      v-for="x in [82, 118]"
      :key="x"
      :cx="x"
      cy="69"
      rx="12.5"
      ry="13.5"
      fill="var(--white)"
    />
    <g v-show="!dizzy" class="pupils" stroke="none">
      <g v-for="x in [84, 116]" :key="x">
        <ellipse :cx="x" cy="70" rx="6.5" ry="7.5" fill="var(--ink)" />
        <circle :cx="x - 2" cy="67" r="2.4" fill="var(--white)" />
      </g>
    </g>
    <path v-show="dizzy" d="M76 63l12 12m0-12L76 75m36-12 12 12m0-12-12 12" stroke-width="4" />
    <path d="M83 100c0 29 34 29 34 0z" fill="var(--ink)" />
    <path v-show="dizzy" d="M100 110c-4 27 22 25 16-2z" fill="var(--red)" />
    <path d="M91 100v12q0 2 2 2h14q2 0 2-2v-12m-9 0v14" fill="var(--white)" stroke-width="2.5" />
    <path d="M100 85c-33-5-32 27 0 16 32 11 33-21 0-16z" fill="var(--paper)" />
    <ellipse cx="100" cy="86" rx="12" ry="8.5" fill="var(--red)" />
    <path d="M94 83h4" stroke="var(--white)" />
    <path d="M68 97l-30-5m31 11-28 6m91-12 30-5m-31 11 28 6" stroke-width="2" />
    <MoleOutfit :outfit="outfit" />
  </g>
</template>
