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
          ? `translate(${player ? 44 : 76} -16) rotate(${player ? -28 : 28}) scale(.8)`
          : 'translate(60 28)'
      "
    />
  </PlayerAvatar>
</template>
