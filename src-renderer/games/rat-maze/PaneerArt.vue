<script setup lang="ts">
defineProps<{ bitten?: boolean }>()
</script>

<template>
  <svg class="inked" viewBox="0 0 60 60" aria-hidden="true">
    <template v-if="bitten">
      <path d="M5 15l17-8q0 11 11 9-1 12 11 11 1 9 11 7v9L30 56 5 43z" fill="var(--white)" />
      <path d="M5 15l25 12v29L5 43z" fill="var(--paper)" />
      <path d="M43 9h5v5h-5zm10 10h4v4h-4z" fill="var(--white)" stroke-width="2" />
    </template>
    <template v-else>
      <ellipse cx="30" cy="50" rx="29" ry="10" fill="#0a103333" stroke="none" />
      <path d="M30 4l25 11-25 12L5 15z" fill="var(--white)" />
      <path d="M5 15l25 12v29L5 43z" fill="var(--paper)" />
      <path d="M55 15L30 27v29l25-13z" fill="var(--paper-shade)" />
      <path d="M37 33l11-5m-11 13 11-5" stroke="var(--fur)" />
      <path d="M22 17q3-10 16-6-3 10-16 6z" fill="var(--grass)" stroke-width="1.5" />
    </template>
    <path d="M12 28l11 5m-11 3 11 5" stroke="var(--orange)" />
  </svg>
</template>
