import type { Command } from '../../../src-main/protocol/commands'
import type { CommandOf, Link } from '../../../src-main/protocol/link'
import { failure } from '../../../src-main/protocol/refusals'
import type { Reply } from '../../../src-main/protocol/replies'
import type { View } from '../../../src-main/protocol/view'
import { t } from '../../ui/words'
import { LinkState } from './link-state'

type WorkerMessage = { view: View } | { ticket: number; reply: Reply }

const gone = () => failure('disconnected', t('connection.failures.stopped'))

/** The link to an arcade that runs in a worker. */
export function workerLink(worker: Worker): Link {
  const state = new LinkState()
  const awaitingReply = new Map<number, (reply: Reply) => void>()
  let tickets = 0
  let isGone = false

  worker.addEventListener('message', ({ data }: MessageEvent<WorkerMessage>) => {
    if ('ticket' in data) {
      awaitingReply.get(data.ticket)?.(data.reply)
      awaitingReply.delete(data.ticket)
      return
    }
    state.show(data.view)
  })
  worker.addEventListener('error', () => {
    isGone = true
    worker.terminate()
    for (const resolve of awaitingReply.values()) resolve(gone())
    state.setStatus('connecting')
  })

  return {
    send<Type extends Command['type']>(command: CommandOf<Type>) {
      if (isGone) return Promise.resolve(gone())
      const ticket = ++tickets
      // Through JSON, as Vue's proxies cannot be cloned.
      worker.postMessage({ ticket, command: JSON.parse(JSON.stringify(command)) as unknown })
      const reply = new Promise<Reply>((resolve) => awaitingReply.set(ticket, resolve))
      return reply as Promise<Reply<Type>>
    },
    watch: state.watch,
  }
}
