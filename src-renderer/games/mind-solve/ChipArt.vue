<template>
  <svg class="inked" viewBox="0 0 160 150" aria-hidden="true">
    <rect
      v-for="y in [62, 86, 110]"
      :key="y"
      x="16"
      :y="y"
      width="128"
      height="12"
      rx="4"
      fill="var(--mist)"
    />
    <path d="M58 134v12H46m56-12v12h12" fill="none" stroke-width="6" />
    <rect x="30" y="46" width="100" height="90" rx="16" fill="var(--ground-lit)" />
    <circle
      v-for="x in [60, 100]"
      :key="x"
      :cx="x"
      cy="80"
      r="17"
      fill="var(--white)"
      stroke-width="5"
    />
    <path d="M63 77v3m34-3v3" stroke-width="11" />
    <path d="M64 107h32c0 24-32 24-32 0z" fill="var(--red)" />
    <g fill="var(--yellow)">
      <path d="M26 8h10v10h10v10H36v10H26V28H16V18h10z" transform="rotate(-12 31 23)" />
      <path d="M125 8h10v10h10v10h-10v10h-10V28h-10V18h10z" transform="rotate(45 130 23)" />
      <path d="M65 15h30v9H65z" />
      <circle v-for="y in [6, 33]" :key="y" cx="80" :cy="y" r="5" />
    </g>
  </svg>
</template>
