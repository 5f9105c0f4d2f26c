import { Arcade, type ArcadeParts } from './arcade'
import type { Desk } from './desk'
import { Door } from './door'

/** Starts the machine. Hosts get its door and nothing else. */
export function openArcade(parts: ArcadeParts & { desks?: (arcade: Arcade) => Desk[] }): {
  door: Door
  close: () => void
} {
  const arcade = new Arcade(parts)
  const door = new Door(arcade, parts.desks?.(arcade) ?? [])
  return {
    door,
    close: () => {
      door.close()
      arcade.close()
    },
  }
}
