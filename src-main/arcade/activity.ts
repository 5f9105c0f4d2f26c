import { GAMES } from '../games'
import type { Game, Input, Outputs } from '../games/game'
import { lcdLine } from '../games/lcd'
import { BUTTONS, type LcdText } from '../protocol/parts'
import { refusal, type Refusal } from '../protocol/refusals'
import type { Arcade } from './arcade'

/** What the cabinet shows and does while no match is on the screen. */
export interface Lobby {
  outputs(): Outputs
  input(input: Input): Refusal | undefined
}

export const DARK = BUTTONS.map(() => false)

export const NO_MATCH = refusal('no-match')

export function menuText(games: readonly Game[]): LcdText {
  const [first, second, third] = games.map(({ shortTitle }, index) => `${index + 1} ${shortTitle}`)
  return [lcdLine(`${first?.padEnd(8) ?? ''} ${second ?? ''}`), lcdLine(third ?? '')]
}

/** Button or key n starts the nth game. */
export function menuLobby(arcade: Arcade): Lobby {
  return {
    outputs: () => ({ leds: DARK, lcd: menuText(GAMES) }),
    input(input) {
      const place = input.type === 'key' ? input.key : input.buttons.join()
      const game = GAMES.find((_, index) => String(index + 1) === place)
      if (!game) return NO_MATCH
      arcade.start({ game })
      return undefined
    },
  }
}
