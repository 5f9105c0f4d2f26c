<script setup lang="ts">
import { computed } from 'vue'
import type { DrawOutcome } from '../../../src-main/games/quick-draw/contract'
import PlayerAvatar from '../../play/match/PlayerAvatar.vue'
import { colourOf } from '../../play/match/players'
import { t } from '../../ui'
import { marginOf } from './wording'

/** A margin under this is too small for the eye, and is called a photo finish. */
const CLOSE_MS = 20

const { outcome } = defineProps<{ outcome: DrawOutcome }>()
const isClose = computed(() => (outcome.marginMs ?? Infinity) < CLOSE_MS)

/** How far along its lane a player is, from 0 to 1. The scale is logarithmic, so that 1 ms shows too. */
function shareOf(player: number): number {
  if (outcome.scorer !== 1 - player) return 1
  return Math.max(0.2, 0.97 - Math.log10(1 + (outcome.marginMs ?? Infinity)) / 4)
}
</script>

<template>
  <div class="film" data-testid="photo-finish">
    <small v-if="isClose">{{ t('draw.photoFinish') }}</small>
    <div v-for="(reactionMs, player) in outcome.reactionsMs" :key="player" class="row">
      <div class="lane">
        <div :style="{ width: `${shareOf(player) * 100}%`, background: colourOf(player) }">
          <PlayerAvatar :player="player" pose="grim" />
        </div>
      </div>
      <b>{{ t('draw.reaction', { ms: reactionMs }) }}</b>
    </div>
    <p v-if="outcome.marginMs !== null">{{ marginOf(outcome) }}</p>
  </div>
</template>

<style scoped>
.film {
  --holes: repeating-linear-gradient(90deg, transparent 0 0.5rem, var(--paper) 0 1.1rem);
  position: relative;
  display: grid;
  gap: 0.3rem;
  width: 23rem;
  max-width: 100%;
  padding: 1.1rem 0.8rem;
  border-radius: 0.5rem;
  background:
    var(--holes) 0 0.3rem / 100% 0.4rem no-repeat,
    var(--holes) 0 calc(100% - 0.3rem) / 100% 0.4rem no-repeat,
    var(--ink);
  color: var(--white);
  rotate: -2deg;
  animation: pop var(--spring);
}
small {
  position: absolute;
  top: -0.9rem;
  right: -0.6rem;
  padding: 0 0.6rem;
  border: var(--line-thin);
  border-radius: 0.5rem;
  background: var(--yellow);
  color: var(--ink);
  font: 400 1.2rem / 1.3 var(--font-display);
  rotate: 6deg;
}
.lane {
  flex: 1;
  padding-right: 0.8rem;
  background:
    repeating-conic-gradient(var(--white) 0 25%, var(--ink) 0 50%) right / 0.8rem 0.8rem repeat-y,
    var(--ground);
}
.lane div {
  display: flex;
  justify-content: end;
  align-items: center;
  height: 1.1rem;
  margin-block: 0.45rem;
}
.lane svg {
  height: 2.3rem;
}
b {
  flex: 0 0 6.4rem;
  font: 400 1.35rem var(--font-display);
  text-align: right;
  white-space: nowrap;
}
p {
  color: var(--yellow);
  font: 400 2.4rem / 1 var(--font-display);
}
</style>
