<template>
  <svg class="inked" viewBox="0 0 60 60" aria-hidden="true">
    <path d="M30 4l25 11-25 12L5 15z" fill="var(--white)" />
    <path d="M5 15l25 12v29L5 43z" fill="var(--paper)" />
    <path d="M55 15L30 27v29l25-13z" fill="var(--yellow)" />
    <path d="M12 28l11 5m-11 3 11 5" stroke="var(--orange)" />
    <path d="M24 16q3-9 14-5-3 9-14 5z" fill="var(--grass)" stroke-width="1.5" />
  </svg>
</template>
