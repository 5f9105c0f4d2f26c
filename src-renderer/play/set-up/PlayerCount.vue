<script setup lang="ts">
import { useId } from 'vue'
import { MAX_PLAYERS } from '../../../src-main/protocol/play'
import { t } from '../../ui'
import PlayerAvatar from '../match/PlayerAvatar.vue'

const chosen = defineModel<number>()
const id = useId()
</script>

<template>
  <div class="counts" role="radiogroup" :aria-label="t('setUp.players')">
    <label v-for="count in MAX_PLAYERS" :key="count" class="footed choice">
      <span class="art" aria-hidden="true"
        ><PlayerAvatar v-for="player in count" :key="player" :player="player - 1"
      /></span>
      {{ t('setUp.playerCount', { count }) }}
      <svg class="inked tick" viewBox="0 0 30 30" aria-hidden="true">
        <circle cx="15" cy="15" r="13" fill="var(--white)" stroke-width="2.5" />
        <path d="M9 15l4 5 8-9" fill="none" />
      </svg>
      <input v-model="chosen" type="radio" :name="id" :value="count" />
    </label>
  </div>
</template>

<style scoped>
.counts {
  display: flex;
  gap: var(--space-m);
}
label {
  flex: 1;
  padding: var(--space-s) var(--space-s) var(--space-m);
  border: var(--line);
  border-color: var(--paper-shade);
  border-radius: var(--radius-l);
  font: 400 2.1rem var(--font-display);
}
label:has(:checked) {
  border-color: var(--ink);
  box-shadow: var(--gloss), var(--drop);
}
label:has(:focus-visible) {
  outline-offset: 0.4rem;
}
.art {
  display: flex;
  padding-block: var(--space-s);
}
.art > * {
  flex: 1;
  height: 100%;
}
.tick {
  position: absolute;
  top: var(--space-s);
  right: var(--space-s);
  display: none;
  width: 2.4rem;
  animation: pop var(--spring);
}
label:has(:checked) .tick {
  display: block;
}
</style>
