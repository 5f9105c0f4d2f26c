<script setup lang="ts">
import PlayerAvatar from '../../play/match/PlayerAvatar.vue'
</script>

<template>
  <svg class="inked" viewBox="0 0 330 170" aria-hidden="true">
    <path d="M20 108h290" stroke-width="12" />
    <path d="M20 108h290" stroke="var(--paper-shade)" stroke-width="6" />
    <path d="M150 104h30l-15 38z" fill="var(--red)" />
    <g transform="rotate(-14 80 150)">
      <PlayerAvatar x="20" y="25" width="120" height="130" :player="0" pose="pulling" />
    </g>
    <g transform="rotate(14 250 150)">
      <PlayerAvatar x="190" y="25" width="120" height="130" :player="1" pose="pulling" />
    </g>
  </svg>
</template>
