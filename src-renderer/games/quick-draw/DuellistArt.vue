<script setup lang="ts">
import PlayerAvatar from '../../play/match/PlayerAvatar.vue'
import HatArt from './HatArt.vue'

defineProps<{ player: number; mood: 'grim' | 'won' | 'lost' }>()
</script>

<template>
  <PlayerAvatar
    :player="player"
    :cheering="mood === 'won'"
    :pose="mood === 'lost' ? 'dazed' : 'grim'"
  >
    <HatArt
      :transform="
        mood === 'lost'
          ? `translate(${player ? 104 : 16} -6) rotate(${player ? 38 : -38}) scale(.9)`
          : 'translate(60 28)'
      "
    />
  </PlayerAvatar>
</template>
