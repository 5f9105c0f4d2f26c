<template>
  <svg class="inked" viewBox="0 0 100 100" aria-hidden="true">
    <path d="M26 18H9c0 20 7 29 22 31m43-31h17c0 20-7 29-22 31" fill="none" stroke-width="12" />
    <path
      d="M26 18H9c0 20 7 29 22 31m43-31h17c0 20-7 29-22 31"
      fill="none"
      stroke="var(--yellow)"
      stroke-width="5.5"
    />
    <path d="M43 60h14l4 22H39z" fill="var(--orange)" />
    <path d="M24 8h52v26c0 18-11 31-26 31S24 52 24 34z" fill="var(--yellow)" />
    <path d="M32 16v18" stroke="var(--white)" stroke-width="4" />
    <path d="m52 20 4 9 10 1-7 7 2 10-9-5-9 5 2-10-7-7 10-1z" fill="var(--orange)" stroke="none" />
    <rect x="27" y="80" width="46" height="15" rx="4" fill="var(--fur)" />
  </svg>
</template>
