<script setup lang="ts">
import type { WhackDetail } from '../../../src-main/games/whack-a-mole/contract'
import { BUTTONS } from '../../../src-main/protocol/parts'
import type { MatchView } from '../../../src-main/protocol/view'
import SegmentDigits from '../../components/SegmentDigits.vue'
import { useKeys } from '../../input/keys'
import { strike } from '../../input/strike'
import TurnClock from '../../match/TurnClock.vue'
import { useArcade } from '../../stores/arcade'
import MoleHole from './MoleHole.vue'
import { whackWords as words } from './words'

defineProps<{ match: MatchView<WhackDetail> }>()
const arcade = useArcade()

useKeys(Object.fromEntries(BUTTONS.map((button) => [button, () => arcade.press(button)])))
</script>

<template>
  <div class="whack">
    <TurnClock :match="match" />
    <p class="well streak">{{ words.streak }} <SegmentDigits :value="match.detail.streak" /></p>
    <div class="sticker abreast field">
      <MoleHole
        v-for="hole in BUTTONS"
        :key="hole"
        :hole="hole"
        :detail="match.detail"
        :pressed="arcade.view?.panel.buttons[hole - 1]"
        v-on="strike(() => arcade.press(hole))"
      />
    </div>
  </div>
</template>

<style scoped>
.whack {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 1fr auto;
  gap: 0.7rem;
}
.streak {
  display: flex;
  align-items: center;
  gap: var(--space-s);
  padding: 0 var(--space-m);
  font: 400 var(--text-l) var(--font-display);
}
.field {
  grid-column: 1 / -1;
  gap: 0;
  overflow: hidden;
  background:
    radial-gradient(ellipse 30% 22% at 18% 52%, var(--grass) 99%, transparent),
    radial-gradient(ellipse 40% 28% at 76% 54%, var(--grass) 99%, transparent),
    linear-gradient(var(--cyan), var(--paper) 48%, var(--grass) 0);
}
@media (orientation: portrait) {
  .field {
    background: var(--grass);
  }
}
</style>
