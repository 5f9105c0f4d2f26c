<script setup lang="ts">
import type { Route } from '../../../src-main/games/rat-maze/contract'
import type { Block } from '../../../src-main/protocol/parts'
import MazeGrid from './MazeGrid.vue'
import { mazeWords as words } from './words'

defineProps<{ route: Route; paneer: Block[]; facts?: string[]; note?: string }>()
</script>

<template>
  <div class="route">
    <MazeGrid :paneer="paneer" :route="route" />
    <div class="facts">
      <h3>{{ words.path(route.path) }}</h3>
      <p>{{ [words.eaten(route.eaten.length), ...(facts ?? [])].join(' · ') }}</p>
      <p class="note">{{ note }}</p>
    </div>
  </div>
</template>

<style scoped>
.route {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.3rem;
  text-align: center;
}
.facts {
  align-self: center;
}
h3 {
  font-size: 1.5rem;
}
.note {
  min-height: 1.2em;
  font-size: 1rem;
  font-weight: 600;
}
@media (orientation: portrait) {
  .route {
    grid-template: minmax(0, 1fr) / 1fr 1fr;
  }
}
</style>
