import { commandSchema, type Command } from '../protocol/commands'
import { failure, type Reply } from '../protocol/replies'
import type { View } from '../protocol/view'
import type { Arcade } from './arcade'
import { complaintsOf } from './complaints'
import { play, type Outcome } from './play'

/** Who is asking. A link finds that out; only the door decides what follows from it. */
export interface Principal {
  role: 'operator'
}

export const OPERATOR: Principal = { role: 'operator' }

/** The one way in, for every link. */
export interface Door {
  /** Takes anything at all, and never rejects. */
  dispatch(principal: Principal, command: unknown): Promise<Reply>
  view(principal: Principal): View
  /** Calls back after each change. Returns the undo. */
  watch(principal: Principal, onView: (view: View) => void): () => void
}

/** How many command ids are remembered, so that a repeat is applied once. */
const IDS_KEPT = 10_000

export function createDoor(arcade: Arcade): Door {
  const outcomes = new Map<string, Outcome>()

  function once(principal: Principal, command: Command): Outcome {
    if (command.id === undefined) return play(arcade, command)
    const key = JSON.stringify([principal, command.id])
    if (!outcomes.has(key)) outcomes.set(key, play(arcade, command))
    const [oldest] = outcomes.keys()
    if (oldest !== undefined && outcomes.size > IDS_KEPT) outcomes.delete(oldest)
    return outcomes.get(key)
  }

  function reply(principal: Principal, raw: unknown): Reply {
    const command = commandSchema.safeParse(raw)
    if (!command.success) return failure('bad-command', complaintsOf(command.error))
    const outcome = once(principal, command.data)
    if (!outcome) return { ok: true, applied: true, view: arcade.view() }
    return 'ok' in outcome ? outcome : { ok: true, applied: false, ...outcome, view: arcade.view() }
  }

  return {
    dispatch(principal, raw) {
      try {
        return Promise.resolve(reply(principal, raw))
      } catch (error) {
        return Promise.resolve(failure('internal', `The command failed: ${String(error)}`))
      }
    },
    view: () => arcade.view(),
    watch: (_principal, onView) =>
      arcade.watch(() => {
        onView(arcade.view())
      }),
  }
}
