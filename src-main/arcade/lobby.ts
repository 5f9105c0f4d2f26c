import { GAMES } from '../games'
import type { Input, Outputs } from '../games/game'
import { BUTTONS } from '../protocol/parts'
import type { Refusal } from '../protocol/replies'
import type { Arcade } from './arcade'

/** What the cabinet shows and does while no match is on the screen. */
export interface Lobby {
  outputs(): Outputs
  input(input: Input): Refusal | undefined
}

export const DARK = BUTTONS.map(() => false)

export const NO_MATCH: Refusal = {
  code: 'no-match',
  reason: 'No game is running. Send `start` first.',
}

/** Button or key n starts the nth game. */
export function menuLobby(arcade: Arcade): Lobby {
  return {
    outputs: () => ({ leds: DARK, lcd: ['1 Mole   2 Maze', '3 MindSolve'] }),
    input(input) {
      const place = input.type === 'key' ? input.key : input.buttons.join()
      const game = GAMES.find((_, index) => String(index + 1) === place)
      if (!game) return NO_MATCH
      arcade.start({ game })
      return undefined
    },
  }
}
