import type { Dispatcher } from '../../arcade/dispatch/dispatcher'
import { REMOTE } from '../../arcade/dispatch/rights'
import type { Clock } from '../../common/clock'
import { Alarm } from '../../common/timers'
import { startButtonCommands } from '../../protocol/start-button'
import type { View } from '../../protocol/view'

/** Two values at this pace are 16 a second. Blynk's app takes 20. */
const GAP_MS = 125

export interface Publisher {
  /** False if the line is choked, and nothing was sent. */
  send(name: string, value: number): boolean
}

function valuesOf({ game }: View): Record<string, number> {
  return {
    TimeLeft: Math.ceil((game?.timeLeftMs ?? 0) / 1000),
    Score: game?.players[game.turn]?.score ?? 0,
  }
}

/** Sends every value, then each that changes. Only the latest is ever sent. Returns the undo. */
export function sendValues(dispatcher: Dispatcher, clock: Clock, publisher: Publisher): () => void {
  const sent = new Map<string, number>()
  let quietUntilHostMs = 0
  const nextFlush = new Alarm(clock)

  // Always from a timer, so that no step of a game waits for a socket.
  function schedule(): void {
    if (!nextFlush.isSet) nextFlush.set(Math.max(0, quietUntilHostMs - clock.nowMs()), flush)
  }

  function flush(): void {
    for (const [name, value] of Object.entries(valuesOf(dispatcher.view(REMOTE)))) {
      if (sent.get(name) === value) continue
      quietUntilHostMs = clock.nowMs() + GAP_MS
      if (publisher.send(name, value)) sent.set(name, value)
      else schedule()
    }
  }

  const unwatch = dispatcher.onChange(REMOTE, schedule)
  schedule()
  return () => {
    unwatch()
    nextFlush.clear()
  }
}

/** Presses that come while one is being carried out would only repeat it, and are dropped. */
export function startButton(dispatcher: Dispatcher): () => Promise<void> {
  let isDown = false
  return async () => {
    if (isDown) return
    isDown = true
    for (const command of startButtonCommands(dispatcher.view(REMOTE), 'whack-a-mole')) {
      await dispatcher.dispatch(REMOTE, command)
    }
    isDown = false
  }
}
