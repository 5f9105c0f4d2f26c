import { menuText } from '../arcade/activity'
import type { Game } from '../games/game'
import { INITIALS_LENGTH, type KioskScreen } from '../protocol/kiosk'
import type { Button, LcdText } from '../protocol/parts'

/** A visitor's screens before and after the match, as pure steps. */
export type VisitScreen = Exclude<KioskScreen, { name: 'demo' }>
export type InitialsScreen = Extract<KioskScreen, { name: 'initials' }>

export type VisitStep =
  { show: VisitScreen } | { play: string; playerCount: number } | { sign: InitialsScreen }

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
export const FIRST_LETTER = 'A'

export function stepVisit(screen: VisitScreen, button: Button, games: Game[]): VisitStep {
  switch (screen.name) {
    case 'menu': {
      const game = games[button - 1]
      return { show: game ? { name: 'players', game: game.id } : screen }
    }
    case 'players':
      return button === 3 ? { show: { name: 'menu' } } : { play: screen.game, playerCount: button }
    case 'initials':
      return stepInitials(screen, button)
    case 'scores':
    case 'match':
      return { show: { name: 'menu' } }
  }
}

/** The last of `letters` is the one being chosen. */
function stepInitials(screen: InitialsScreen, button: Button): VisitStep {
  const { letters } = screen
  if (button === 2) {
    if (letters.length === INITIALS_LENGTH) return { sign: screen }
    return { show: { ...screen, letters: letters + FIRST_LETTER, rude: false } }
  }
  const place = ALPHABET.indexOf(letters.slice(-1)) + (button === 1 ? -1 : 1)
  const letter = ALPHABET.at(place % ALPHABET.length) ?? FIRST_LETTER
  return { show: { ...screen, letters: letters.slice(0, -1) + letter, rude: false } }
}

export function visitText(screen: VisitScreen, games: Game[]): LcdText {
  switch (screen.name) {
    case 'menu':
      return menuText(games)
    case 'players':
      return ['1 Solo    2 Duel', '3 Back']
    case 'initials':
      return [screen.rude ? 'Try another: A' : `Your name: ${screen.letters}`, '1 <   2 OK   3 >']
    case 'scores':
    case 'match':
      return ['Well played!', 'Press a button!']
  }
}
