import type { Command } from './commands'
import type { Reply } from './replies'
import type { View } from './view'

export type LinkStatus = 'connecting' | 'open' | 'unauthorized'

/** A command whose `type` TypeScript remembers, so that its reply has the matching `data`. */
export type CommandOf<Type extends Command['type']> = Command & { type: Type }

/** A screen's way to the arcade. IPC, the WebSocket and a worker all look like this. */
export interface Link {
  /** Never rejects: a broken link answers with the failure `disconnected`. */
  send<Type extends Command['type']>(command: CommandOf<Type>): Promise<Reply<Type>>
  /** Gives the current view once there is one, then each change. Returns a function that stops it. */
  watch(onView: (view: View) => void, onStatus?: (status: LinkStatus) => void): () => void
}

/** The first message on /api/live. Every later one is a command. */
export interface LiveHello {
  token: string
  /** Set by the console's own page, which is then sent a token of its own in place of the operator's. */
  screen?: boolean
}

/** What /api/live sends. Replies come in the order of their commands, and repeat any `id`. */
export type LiveMessage =
  | { type: 'token'; token: string }
  | { type: 'view'; view: View }
  | ({ type: 'reply'; id?: string | number } & Reply)

/** WebSocket close code for a missing or wrong token: trying again will not help. */
export const CLOSE_UNAUTHORIZED = 4401

declare global {
  /** Put there by Electron's preload, and absent in a browser. */
  var arcadeLink: Link | undefined
}
