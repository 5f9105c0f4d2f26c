<script setup lang="ts">
import type { MatchView } from '../../src-main/protocol/view'
import SegmentDigits from '../components/SegmentDigits.vue'
import { words } from '../words'

defineProps<{ match: MatchView }>()
</script>

<template>
  <section class="scoreboard" :aria-label="words.match.scoreboard">
    <div
      v-for="(player, index) in match.players"
      :key="player.id"
      class="well player"
      data-testid="player"
      :aria-current="index === match.turn && match.phase !== 'result'"
    >
      <h2 class="one-line" data-testid="name">{{ player.name }}</h2>
      <p>
        {{ words.match.total }} <b data-testid="total">{{ player.total }}</b> {{ words.match.wins }}
        <b data-testid="wins">{{ player.wins }}</b>
      </p>
      <SegmentDigits
        class="score"
        data-testid="score"
        role="group"
        :aria-label="words.match.score"
        :value="player.score"
      />
    </div>
    <p class="round headline">
      {{ words.match.round }} <span data-testid="round">{{ match.round }}</span>
    </p>
    <slot />
  </section>
</template>

<style scoped>
.scoreboard {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-s) var(--space-m);
}
.player {
  display: grid;
  flex: 0 1 18.5rem;
  grid-template-columns: 1fr auto;
  align-items: center;
  column-gap: var(--space-s);
  padding: 0.25rem var(--space-m);
}
[aria-current='true'] {
  box-shadow: 0 0 0 0.2rem var(--accent);
}
[aria-current='true'] h2::before {
  content: '';
  display: inline-block;
  width: 0.55em;
  height: 0.7em;
  margin-right: 0.3em;
  background: var(--accent);
  clip-path: polygon(0 0, 100% 50%, 0 100%);
}
h2 {
  font-size: 1.5rem;
}
.player p {
  color: var(--mist);
  font-size: 1rem;
}
b {
  margin-right: 0.5em;
  color: var(--white);
}
.score {
  grid-area: 1 / 2 / 3;
  font-size: 2.3rem;
}
.round {
  margin-left: auto;
  font-size: var(--text-l);
}
@media (orientation: portrait) {
  .player {
    flex: 1 1 17rem;
  }
  .round {
    margin: 0 auto 0 0;
  }
}
</style>
