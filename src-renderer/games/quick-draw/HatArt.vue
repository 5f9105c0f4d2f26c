<template>
  <!-- The middle of the brim is at the origin. -->
  <g>
    <path d="M-27-2c-2-18 2-34 12-34 7 0 9 5 15 5s8-5 15-5c10 0 14 16 12 34z" fill="var(--fur)" />
    <path d="M-27-12q27 8 54 0V0h-54z" fill="var(--red)" />
    <path d="M-52-14C-40 0-20-1 0-1s40 1 52-13C56 8 24 11 0 11S-56 8-52-14z" fill="var(--earth)" />
  </g>
</template>
