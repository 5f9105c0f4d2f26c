import { randomInt, randomUUID } from 'node:crypto'
import type { Door } from '../arcade/door'
import { openArcade } from '../arcade/open-arcade'
import { openCabinet } from '../cabinet/open-cabinet'
import { realClock } from '../cabinet/real-clock'
import { openServer, type RemoteServer } from '../remote/open-server'
import { log } from './log'
import type { Settings } from './settings'

export interface ArcadeConsole {
  door: Door
  /** Starts the server, prints its address and resolves with it. */
  serve(): Promise<string>
  /** Stops all of it, and leaves the cabinet's outputs off. */
  close(): Promise<void>
}

/** Puts the parts together, in the same way for every host. Throws `WiringError`. */
export function assembleConsole(settings: Settings, pageDir: string): ArcadeConsole {
  const { board, wiring, port, seed = randomInt(2 ** 32) } = settings
  const clock = realClock
  const cabinet = openCabinet({ board, wiring, clock, log })
  const arcade = openArcade({ clock, cabinet, seed, newId: () => randomUUID() })
  const { door } = arcade
  let server: RemoteServer | undefined

  return {
    door,
    async serve() {
      server = await openServer({ door, clock, pageDir, port, log })
      console.log(`Breadboard Arcade is at ${server.url}`)
      return server.url
    },
    async close() {
      arcade.close()
      await Promise.all([server?.close(), cabinet.close()])
    },
  }
}
