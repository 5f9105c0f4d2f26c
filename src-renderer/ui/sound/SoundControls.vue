<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed } from 'vue'
import { useArcade } from '../../app/stores/arcade'
import KeyCap from '../components/KeyCap.vue'
import { useKeys } from '../input/keys'
import { t } from '../words'
import { CLICK } from './match-sounds'
import { useSound, VOLUME_STEPS } from './store'

const arcade = useArcade()
const sound = useSound()

// Where two play at once, S is one of their keys, or next to one.
const isSFree = computed(() => !arcade.view?.game?.isAtOnce)
useKeys({ s: () => isSFree.value && sound.toggleMute(), v: sound.stepVolume }, { givesWay: true })
useEventListener('click', ({ target }) => {
  const isInPlay = document.querySelector('[data-phase="playing"]') !== null
  if (target instanceof Element && target.closest('main button') && !isInPlay) sound.play(CLICK)
})
</script>

<template>
  <div class="sound">
    <button
      type="button"
      :aria-label="t('sound.mute')"
      :aria-pressed="sound.muted"
      @click="sound.toggleMute"
    >
      <svg viewBox="0 0 26 20" aria-hidden="true">
        <path class="solid" d="M2 7h4l6-5v16l-6-5H2z" />
        <path v-if="sound.muted" d="m16 6 8 8m0-8-8 8" />
        <path v-else d="M16 6q3 4 0 8m4-11q6 7 0 14" />
      </svg>
      <KeyCap v-if="isSFree" aria-hidden="true">S</KeyCap>
    </button>
    <button
      type="button"
      :aria-label="t('sound.volume', { step: sound.volume, steps: VOLUME_STEPS })"
      data-repeats
      @click="sound.stepVolume"
    >
      <svg viewBox="0 0 40 20" aria-hidden="true">
        <rect
          v-for="step in VOLUME_STEPS"
          :key="step"
          :class="{ solid: !sound.muted && step <= sound.volume }"
          :x="step * 8 - 7"
          :y="17 - step * 3"
          width="5"
          :height="step * 3 + 2"
          stroke-width="1"
        />
      </svg>
      <KeyCap aria-hidden="true">V</KeyCap>
    </button>
  </div>
</template>

<style scoped>
.sound,
button {
  display: flex;
  flex: none;
  align-items: center;
}
.sound {
  padding-right: var(--space-m);
}
button {
  gap: 0.35rem;
  align-self: stretch;
  padding: 0.15rem var(--space-s) 0.25rem;
  color: var(--mist);
  font-size: 1rem;
}
svg {
  height: 1.1rem;
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.solid {
  fill: currentColor;
}
</style>
