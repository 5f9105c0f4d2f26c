<script setup lang="ts">
import type { MatchView } from '../../../src-main/protocol/play'
import { t } from '../../ui'
import PlayerAvatar from './PlayerAvatar.vue'
import { nameOf } from './players'

/** `slim` draws it as one strip, for games whose ready screen needs the room. */
defineProps<{ match: MatchView; slim?: boolean }>()
</script>

<template>
  <div class="sticker versus" :class="{ slim }" data-testid="versus">
    <div v-for="({ id }, index) in match.players" :key="id" class="corner">
      <PlayerAvatar :player="index" />
      <p class="headline one-line">{{ nameOf(match, index) }}</p>
      <small v-if="match.isAtOnce">{{ t('atOnce.side', { player: index }) }}</small>
      <small v-else-if="!slim" :class="{ first: index === match.turn }">{{
        index === match.turn ? t('match.goesFirst') : t('match.goesNext')
      }}</small>
    </div>
    <svg
      v-if="!slim"
      class="inked bolt"
      viewBox="0 0 40 100"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path
        d="M22-4h14L22 44h12L16 104H6l12-48H6z"
        fill="var(--yellow)"
        vector-effect="non-scaling-stroke"
      />
    </svg>
    <b class="headline">{{ t('match.versus') }}</b>
  </div>
</template>

<style scoped>
.versus {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / 1fr 1fr;
  overflow: hidden;
  background:
    repeating-conic-gradient(#fff2 0 10deg, transparent 0 20deg),
    linear-gradient(
      100deg,
      color-mix(in oklab, var(--cyan) 35%, var(--ground-lit)) 50%,
      color-mix(in oklab, var(--red) 70%, var(--ground-lit)) 0
    );
}
.corner {
  --from: -100%;
  display: grid;
  grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
  justify-items: center;
  padding: var(--space-m) var(--space-l);
  animation: enter 450ms cubic-bezier(0.3, 1.3, 0.5, 1);
}
.corner + .corner {
  --from: 100%;
}
.corner svg {
  width: 85%;
  height: 100%;
}
p {
  max-width: calc(100% + var(--space-l));
  padding: 0.1em 0.15em 0.3em;
  font-size: 2rem;
}
small {
  padding: 0.15em 0.8em;
  border: var(--line-thin);
  border-radius: 1em;
  background: var(--paper);
  font-size: 1.1rem;
  font-weight: 600;
}
.first {
  background: var(--yellow);
}
.bolt {
  position: absolute;
  left: 40%;
  width: 20%;
  height: 100%;
  stroke-width: 0.22rem;
}
b.headline {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  font-size: 4.2rem;
  rotate: -8deg;
  animation: pop 450ms cubic-bezier(0.3, 2.4, 0.5, 1);
}
.slim {
  width: 32rem;
  height: 3.8rem;
}
.slim .corner {
  display: flex;
  align-items: center;
  gap: var(--space-s);
  padding: 0.2rem 2rem 0.2rem var(--space-m);
}
.slim .corner + .corner {
  flex-direction: row-reverse;
  padding-inline: 2rem var(--space-m);
}
.slim svg {
  flex: none;
  width: 2.8rem;
}
.slim p {
  max-width: 100%;
  font-size: 1.6rem;
}
.slim b.headline {
  color: var(--yellow);
  font-size: 2.2rem;
}
@keyframes enter {
  from {
    translate: var(--from);
  }
}
</style>
