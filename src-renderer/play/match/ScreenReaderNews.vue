<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '../../../src-main/protocol/play'
import { gameOf } from '../../games'
import { ownFigureOf } from '../../games'
import { t } from '../../ui/words'

const { match } = defineProps<{ match: MatchView | null }>()

/** What someone who cannot see the screen needs to hear. It is spoken each time it changes. */
const news = computed(() => {
  if (!match) return ''
  const { phase, players, turn, winner, round } = match
  const tell = (player: number) => {
    const { name = '', score = 0 } = players[player] ?? {}
    const figure = ownFigureOf(match, player)
    return figure
      ? t('spoken.figure', { sentence: figure.says(name) })
      : t('spoken.scored', { name, score })
  }
  switch (phase) {
    case 'ready':
      return t('spoken.ready', { name: players[turn]?.name ?? '', round })
    case 'countdown':
      return t('spoken.countdown')
    case 'playing':
      return gameOf(match.id)?.narrate(match) ?? ''
    case 'paused':
      return t('spoken.paused')
    case 'turn-over':
      return tell(turn)
    case 'result': {
      const scores = players.map((_, player) => tell(player))
      const won = typeof winner === 'number' ? players[winner] : undefined
      const verdict = won
        ? t('spoken.won', { name: won.name })
        : winner
          ? t('spoken.draw')
          : t('spoken.result')
      return [verdict, ...scores].join(' ')
    }
  }
  return ''
})
</script>

<template>
  <p aria-live="assertive" aria-atomic="true" data-testid="announcer">{{ news }}</p>
</template>

<style scoped>
p {
  position: fixed;
  inset: 0 auto auto 0;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
}
</style>
