<script setup lang="ts">
import type { Route } from '../../../src-main/games/rat-maze/contract'
import { t } from '../../ui'
import type { Layout } from './layout'
import MazeBoard from './MazeBoard.vue'
import PaneerCount from './PaneerCount.vue'
import { useReplay } from './replay'

const { route } = defineProps<{
  layout: Layout
  route: Route
  paneer: number[]
  tookMs?: number | null
  note?: string
  /** The note says why this route won. */
  won?: boolean
}>()
const replayed = useReplay(() => route)
</script>

<template>
  <div class="frame">
    <div class="footed route">
      <MazeBoard aria-hidden="true" :layout="layout" :paneer="paneer" :route="replayed" />
      <div class="facts">
        <div class="row figures">
          <h3>{{ route.path.join('-') || '–' }}</h3>
          <PaneerCount :count="route.eaten.length" />
          <p v-if="typeof tookMs === 'number'">{{ t('maze.took', { seconds: tookMs / 1000 }) }}</p>
        </div>
        <p class="note" :class="{ won }">{{ note }}</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.frame {
  container-type: size;
}
.route {
  gap: var(--space-s);
  height: 100%;
  text-align: center;
}
.facts {
  display: grid;
  align-self: center;
  justify-items: center;
  gap: 0.1rem;
}
h3 {
  flex-basis: 100%;
  font-size: 1.5rem;
}
.figures {
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 0.8em;
  font-size: 1.05rem;
}
.note {
  min-height: 1.3em;
  padding: 0.05em 0.7em;
  border-radius: 1em;
  font-size: 1rem;
  font-weight: 600;
}
.won {
  background: var(--ink);
  color: var(--yellow);
}
/* A short, wide card uses smaller text, to leave its height to the board. */
@container (1.25 < aspect-ratio <= 1.9) and (width > 18rem) {
  h3 {
    flex-basis: auto;
    font-size: 1.1rem;
  }
  .figures {
    column-gap: 0.4em;
    font-size: 1rem;
  }
}
@container (aspect-ratio > 1.9) {
  .route {
    grid-template: minmax(0, 1fr) / 5fr 4fr;
  }
  .facts {
    gap: var(--space-s);
  }
}
</style>
