import { itemAt } from '../../common/lists'
import type { Outputs } from '../../games/game'
import { lcdLine, lcdSpelling } from '../../games/lcd'
import type { LcdText } from '../../protocol/parts'
import { english } from '../../protocol/words'
import { DARK } from '../activity'
import { gameOf, winnerOf, type Match } from '../match/match'
import { sceneOf } from '../match/match-view'

export const LEAVE_QUESTION: Outputs = { leds: DARK, lcd: ['Leave this game?', '* yes      # no'] }

/** What the LEDs and the LCD show. */
export function outputsOf(match: Match): Outputs {
  const { leds, litForMs, lcd } = gameOf(match).outputs(match.state, sceneOf(match), english)
  return { leds: leds ?? DARK, litForMs, lcd: lcd ?? phaseText(match) }
}

function phaseText(match: Match): LcdText {
  const game = gameOf(match)
  const name = lcdName(match, match.turn)
  const scores = match.players.map((_, player) => game.score(match.state, player))
  switch (match.phase) {
    case 'ready':
      return [lcdLine(name, `R${match.round}`), 'Press to start']
    case 'countdown':
      return [lcdLine(game.title), lcdLine('Get ready', `${match.seconds ?? 0}`)]
    case 'paused':
      return ['Paused', 'Press to go on']
    case 'playing':
    case 'turn-over':
      return [lcdLine(name), lcdLine(`Score ${itemAt(scores, match.turn)}`)]
    case 'result':
      return [headline(match), lcdLine(`Score ${scores.join(' - ')}`)]
  }
}

function headline(match: Match): string {
  const winner = winnerOf(match)
  if (winner === null) return lcdLine(lcdName(match, match.turn))
  return winner === 'draw' ? 'A draw!' : lcdLine(lcdName(match, winner), 'wins!')
}

/** A name in a script that the LCD lacks gives way to the player's number. */
function lcdName(match: Match, player: number): string {
  const spelt = lcdSpelling(itemAt(match.players, player).name).trim()
  return /[a-z\d]/i.test(spelt) ? spelt : `Player ${player + 1}`
}
