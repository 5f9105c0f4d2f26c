<script setup lang="ts">
import PlayerAvatar from '../../play/match/PlayerAvatar.vue'

const MEMBERS = 3

defineProps<{ player: number; mood: 'pulling' | 'strained' | 'won' | 'lost' }>()
</script>

<template>
  <PlayerAvatar
    v-for="member in MEMBERS"
    :key="member"
    class="member"
    :class="mood"
    :style="{ '--side': player * 2 - 1, '--place': member - 1 }"
    :player="player"
    :cheering="mood === 'won'"
    :pose="mood === 'lost' ? 'dazed' : 'pulling'"
  >
    <path
      v-show="mood === 'strained'"
      :transform="player ? 'translate(14 22)' : 'translate(106 22)'"
      d="M0 0q9 14 0 17-9-3 0-17z"
      fill="var(--white)"
      stroke-width="2"
    />
  </PlayerAvatar>
</template>

<style scoped>
.member {
  position: absolute;
  bottom: 0;
  left: calc((var(--side) * (15 + var(--place) * 7.7) - 6) * var(--u));
  width: calc(12 * var(--u));
  transform: rotate(calc(var(--side) * 14deg));
  transform-origin: 50% 95%;
  transition: transform 300ms;
  will-change: transform;
}
.strained {
  transform: rotate(calc(var(--side) * 24deg));
}
.won {
  transform: none;
}
/* Each falls forwards over the one in front. */
.lost {
  transform: translate(
      calc(var(--side) * var(--place) * -2 * var(--u)),
      calc((var(--place) * -1.6 + 1) * var(--u))
    )
    rotate(calc(var(--side) * (var(--place) * 24deg - 100deg)));
  transform-origin: 50% 60%;
  animation: tumble 800ms calc(var(--place) * 90ms) cubic-bezier(0.4, 0, 0.4, 1.2) backwards;
}
@keyframes tumble {
  from {
    transform: translate(calc(var(--side) * 8 * var(--u)), 0) rotate(calc(var(--side) * 380deg));
  }
  45% {
    translate: 0 calc(-7 * var(--u));
  }
}
</style>
