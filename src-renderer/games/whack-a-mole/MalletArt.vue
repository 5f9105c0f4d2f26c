<script setup lang="ts">
defineProps<{ golden?: boolean }>()
</script>

<template>
  <!-- The grip is at the origin, so that a rotation swings it. -->
  <g>
    <rect x="-62" y="-5" width="66" height="10" rx="5" fill="var(--paper-shade)" />
    <rect
      x="-92"
      y="-24"
      width="34"
      height="48"
      rx="7"
      :fill="golden ? 'var(--yellow)' : 'var(--red)'"
    />
    <rect
      v-for="y in [-29, 18]"
      :key="y"
      x="-95"
      :y="y"
      width="40"
      height="11"
      rx="5"
      fill="var(--paper)"
    />
    <path d="M-84-10V6" stroke="var(--white)" stroke-width="4" opacity=".7" />
  </g>
</template>
