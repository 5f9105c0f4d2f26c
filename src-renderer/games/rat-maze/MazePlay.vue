<script setup lang="ts">
import { computed } from 'vue'
import type { MazeDetail, MazeOptions } from '../../../src-main/games/rat-maze/contract'
import { ARROWS, DIGITS, isDigit } from '../../../src-main/protocol/parts'
import type { MatchView } from '../../../src-main/protocol/play'
import { useArcade } from '../../app/stores/arcade'
import DotLcd from '../../play/panel/DotLcd.vue'
import { ArcadeButton, each, KeyHint, NoticeBanner, t, ThreeButtons, useKeys } from '../../ui'
import { keypadLayout } from './layout'
import MazeBoard from './MazeBoard.vue'
import MazeNotices from './MazeNotices.vue'
import RatArt from './RatArt.vue'
import RatMascot from './RatMascot.vue'

const { match } = defineProps<{ match: MatchView<MazeDetail, MazeOptions> }>()
const arcade = useArcade()
const run = computed(() => match.detail.runs[match.turn])

const hasButtons = computed(() => arcade.isKiosk || arcade.view?.board.status === 'ready')
const layout = computed(() => keypadLayout(match.options.ends))

const advice = computed((): { text: string; tone?: 'good' | 'bad' | 'warning' } => {
  const { bump, legal } = match.detail
  const here = run.value?.path.at(-1)
  const atExit = here !== undefined && here === layout.value.exit
  const withButtons = arcade.isKiosk
  if (bump && legal.length > 0) return { text: t(`maze.rules.${bump.rule}`), tone: 'bad' }
  if (atExit) return { text: t('maze.atExit', { withButtons }), tone: 'good' }
  if (legal.length === 0) return { text: t('maze.stuck', { withButtons }), tone: 'warning' }
  return { text: here ? t('maze.carryOn') : t('maze.begin') }
})

function press(block: number) {
  const digit = String(block)
  if (isDigit(digit)) void arcade.key(digit)
}

useKeys(each([...DIGITS, ...ARROWS, 'enter', 'back'], arcade.key))
</script>

<template>
  <div class="play">
    <MazeBoard
      pickable
      :layout="layout"
      :paneer="match.detail.paneer"
      :route="run"
      :legal="match.detail.legal"
      :aim="hasButtons ? match.detail.aim : null"
      :bump="match.detail.bump"
      :motors="arcade.view?.panel.motors"
      @pick="press"
    />
    <div class="side">
      <div v-if="arcade.view" class="readout"><DotLcd :lines="arcade.view.panel.lcd" /></div>
      <MazeNotices :match="match" />
      <div class="advice" role="status" data-testid="advice">
        <NoticeBanner
          :key="match.detail.bump?.serial"
          :class="{ bumped: match.detail.bump }"
          :tone="advice.tone"
        >
          <RatArt v-if="match.detail.bump" mood="dazed" class="bumper" />
          <RatMascot v-else />
          <span>{{ advice.text }}</span>
        </NoticeBanner>
      </div>
      <ThreeButtons
        v-if="hasButtons"
        data-repeats
        :labels="[t('maze.buttons.aim'), t('maze.buttons.move'), t('maze.buttons.finish')]"
      />
      <footer v-if="!arcade.isKiosk">
        <KeyHint :keys="['1–9', t('keys.arrows')]">{{ t('maze.move') }}</KeyHint>
        <ArcadeButton primary cap="0" @click="arcade.key('0')">{{ t('maze.finish') }}</ArcadeButton>
      </footer>
    </div>
  </div>
</template>

<style scoped>
.play {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 25rem;
  gap: 1.2rem;
}
.side {
  display: flex;
  flex-direction: column;
  gap: 0.75rem;
  font-size: 1.1rem;
}
/* The LCD module's circuit board, with a screw in each corner. */
.readout {
  --screw: radial-gradient(
    circle,
    var(--yellow) 0.16rem,
    var(--ink) 0.2rem 0.27rem,
    transparent 0.31rem
  );
  padding: 0.7rem 0.9rem;
  border: var(--line);
  border-radius: 0.9rem;
  background:
    var(--screw) 0 0,
    var(--screw) 100% 0,
    var(--screw) 0 100%,
    var(--screw) 100% 100%,
    var(--slate);
  background-repeat: no-repeat;
  background-size: 1rem 1rem;
  box-shadow: var(--drop);
}
.advice {
  --idle-loops: 0;
  display: grid;
  flex: 1;
  grid-template-rows: minmax(0, 1fr);
  container-type: size;
}
.advice > * {
  display: flex;
  align-items: center;
  gap: var(--space-s);
  font-size: clamp(1.1rem, 22cqh, 1.9rem);
}
.advice svg {
  flex: none;
  width: min(7rem, 68cqh);
}
.bumper {
  rotate: 90deg;
}
.advice span {
  flex: 1;
}
@container (min-height: 15rem) {
  .advice > * {
    flex-direction: column;
    justify-content: center;
  }
  .advice svg {
    width: 48cqh;
    height: 48cqh;
  }
  .advice span {
    flex: none;
  }
}
.bumped {
  animation: shake 120ms 2;
}
footer {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
@media (orientation: portrait) {
  .play {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .readout {
    align-self: center;
    width: 24rem;
  }
  .advice {
    flex: 0 0 6rem;
  }
}
</style>
