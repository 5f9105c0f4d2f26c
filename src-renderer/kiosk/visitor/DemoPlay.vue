<script setup lang="ts">
import { watch } from 'vue'
import type { Cue } from '../../../src-main/protocol/parts'
import type { MatchView } from '../../../src-main/protocol/play'
import type { GameScreens } from '../../games/game-screens'
import { useSound } from '../../ui'

const { game, match, cues } = defineProps<{ game: GameScreens; match: MatchView; cues: Cue[] }>()
const sound = useSound()

watch(
  () => cues.at(-1)?.serial ?? 0,
  (_, heard) => {
    for (const { serial, name } of cues) {
      const notes = serial > heard && game.sounds(match)[name]
      if (notes) sound.play(notes)
    }
  },
)
</script>

<template>
  <component :is="game.Play" v-if="match.phase === 'playing'" inert :match="match" />
  <div v-else class="sticker summary" inert>
    <component :is="game.Summary" :match="match" :player="0" />
  </div>
</template>

<style scoped>
.summary {
  display: grid;
  place-self: center;
  min-width: 50%;
  padding: var(--space-l);
}
</style>
