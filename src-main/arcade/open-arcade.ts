import { Arcade, type ArcadeParts } from './arcade'
import { Dispatcher, type Extensions } from './dispatch/dispatcher'

/** Starts the arcade. `extend` is given it, to build the host's features on. */
export function openArcade(
  parts: ArcadeParts,
  extend: (arcade: Arcade) => Extensions = () => ({ features: [] }),
): { dispatcher: Dispatcher; close: () => void } {
  const arcade = new Arcade(parts)
  const dispatcher = new Dispatcher(arcade, extend(arcade))
  return {
    dispatcher,
    close: () => {
      dispatcher.close()
      arcade.close()
    },
  }
}
