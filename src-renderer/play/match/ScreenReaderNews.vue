<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '../../../src-main/protocol/play'
import { ownFigureOf, screensOf } from '../../games'
import { t } from '../../ui'
import { championOf } from './players'

const { match } = defineProps<{ match: MatchView | null }>()

/** What someone who cannot see the screen needs to hear. It is spoken each time it changes. */
const news = computed(() => {
  if (!match) return ''
  const { phase, players, turn, round } = match
  const tell = (player: number) => {
    const { name = '', score = 0 } = players[player] ?? {}
    const figure = ownFigureOf(match, player)
    return figure
      ? t('spoken.figure', { sentence: figure.says(name) })
      : t('spoken.scored', { name, score })
  }
  switch (phase) {
    case 'ready':
      if (match.isAtOnce) return t('atOnce.getReady')
      return t('spoken.ready', { name: players[turn]?.name ?? '', round })
    case 'countdown':
      return t('spoken.countdown')
    case 'playing':
      return screensOf(match)?.narrate(match) ?? ''
    case 'paused':
      return t('spoken.paused')
    case 'turn-over':
      return match.isAtOnce ? players.map((_, player) => tell(player)).join(' ') : tell(turn)
    case 'result': {
      const scores = players.map((_, player) => tell(player))
      const part = championOf(match) === null ? 'spoken' : 'champion'
      const winner = championOf(match) ?? match.winner
      if (winner === null) return tell(0)
      const verdict =
        winner === 'draw'
          ? t(`${part}.draw`)
          : t(`${part}.won`, { name: players[winner]?.name ?? '' })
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
