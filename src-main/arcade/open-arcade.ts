import { Arcade, type ArcadeParts } from './arcade'
import { Dispatcher } from './dispatch/dispatcher'
import type { Feature } from './dispatch/feature'

/** Starts the machine. Hosts get its dispatcher and nothing else. */
export function openArcade(parts: ArcadeParts & { features?: (arcade: Arcade) => Feature[] }): {
  dispatcher: Dispatcher
  close: () => void
} {
  const arcade = new Arcade(parts)
  const dispatcher = new Dispatcher(arcade, parts.features?.(arcade) ?? [])
  return {
    dispatcher,
    close: () => {
      dispatcher.close()
      arcade.close()
    },
  }
}
