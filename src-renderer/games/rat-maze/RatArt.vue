<template>
  <svg class="inked" viewBox="0 0 140 120" aria-hidden="true">
    <g v-for="x in [30, 110]" :key="x">
      <circle :cx="x" cy="31" r="27" fill="var(--mist)" />
      <circle :cx="x" cy="31" r="16" fill="var(--pink)" stroke="none" />
    </g>
    <path d="M63 101v14h14v-14m-7 0v14" fill="var(--white)" stroke-width="2.5" />
    <path d="M27 64c0-50 86-50 86 0 0 22-26 41-43 41S27 86 27 64z" fill="var(--mist)" />
    <path d="M64 27l-2-9m9 8 3-10" />
    <ellipse v-for="x in [54, 86]" :key="x" :cx="x" cy="60" rx="10" ry="12" fill="var(--white)" />
    <path d="M56 61v3m28-3v3" stroke-width="9" />
    <ellipse cx="70" cy="85" rx="9" ry="7" fill="var(--red)" />
    <path
      d="M57 94q7 6 13-2 6 8 13 2M48 83l-34-5m35 11-31 7m74-13 34-5M91 89l31 7"
      fill="none"
      stroke-width="2"
    />
  </svg>
</template>
