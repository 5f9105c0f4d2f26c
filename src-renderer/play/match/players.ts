import type { MatchView, Winner } from '../../../src-main/protocol/play'
import { useArcade } from '../../app/stores/arcade'
import { t } from '../../ui/words'

const LONGEST_IN_A_SENTENCE = 16

/** A player's name, shortened so that a long one cannot push "wins!" off the screen. */
export function nameOf(match: MatchView, player = match.turn): string {
  // What tells two pupils of one name apart, such as "(2)", is at the end, and must stay.
  const [, name = '', tag = ''] =
    /^(.*?)( \(.{1,8}\))?$/s.exec(match.players[player]?.name ?? '') ?? []
  return shorten(name) + tag
}

export function getReady(match: MatchView): string {
  return match.isAtOnce ? t('atOnce.getReady') : t('match.getReady', { name: nameOf(match) })
}

function shorten(name: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment)
  if (letters.length <= LONGEST_IN_A_SENTENCE) return name
  const start = letters.slice(0, LONGEST_IN_A_SENTENCE).join('')
  const lastSpace = start.lastIndexOf(' ')
  return lastSpace > 2
    ? start.slice(0, lastSpace)
    : `${letters.slice(0, LONGEST_IN_A_SENTENCE - 1).join('')}…`
}

/** The name of whoever has yet to play after this turn. */
export function waitingName(match: MatchView): string | null {
  const waiting = match.players.findIndex(({ played }, index) => !played && index !== match.turn)
  return waiting < 0 ? null : nameOf(match, waiting)
}

/** Each player keeps one colour, and one avatar, on every screen. */
export function colourOf(player: number): string {
  return player === 0 ? 'var(--cyan)' : 'var(--pink)'
}

/** Who has won a whole match between two. A kiosk's or a lesson's single round is not made much of. */
export function championOf(match: MatchView): Winner {
  return useArcade().activity === 'free-play' && match.players.length > 1 ? match.champion : null
}
