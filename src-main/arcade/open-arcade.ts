import { Arcade, type ArcadeParts } from './arcade'
import { Door } from './dispatch/dispatcher'
import type { Desk } from './dispatch/feature'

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
