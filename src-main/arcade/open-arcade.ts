import { Arcade, type ArcadeParts } from './arcade'
import { createDoor, type Door } from './door'

/** Starts the machine. Hosts get its door and nothing else. */
export function openArcade(parts: ArcadeParts): { door: Door; close: () => void } {
  const arcade = new Arcade(parts)
  return {
    door: createDoor(arcade),
    close: () => {
      arcade.close()
    },
  }
}
