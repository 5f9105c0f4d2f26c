import { lcdOnly, menuText } from '../arcade/panel/outputs'
import type { Game, Outputs } from '../games/game'
import { INITIALS_LENGTH, type KioskScreen } from '../protocol/kiosk'
import type { Button } from '../protocol/parts'
import type { Translate } from '../protocol/words'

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

export function visitOutputs(screen: VisitScreen, games: Game[], t: Translate): Outputs {
  switch (screen.name) {
    case 'menu':
      return lcdOnly(...menuText(games, t))
    case 'players':
      return lcdOnly(t('lcd.kiosk.players'), t('lcd.kiosk.back'))
    case 'initials': {
      const prompt = screen.rude ? 'lcd.kiosk.tryAnother' : 'lcd.kiosk.name'
      return lcdOnly(t(prompt, { letters: screen.letters }), t('lcd.kiosk.letterKeys'))
    }
    case 'scores':
    case 'match':
      return lcdOnly(t('lcd.kiosk.wellPlayed'), t('lcd.kiosk.pressAButton'))
  }
}
