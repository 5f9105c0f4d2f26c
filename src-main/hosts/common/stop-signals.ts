const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

let received: NodeJS.Signals | undefined

/**
 * Listens for the rest of the process's life, without keeping it alive. A signal that an earlier
 * listener heard counts too, so that none is lost between one stage of starting and the next.
 */
export function onStopSignal(listener: (signal: NodeJS.Signals) => void): void {
  if (received) listener(received)
  for (const signal of STOP_SIGNALS) process.on(signal, () => listener((received = signal)))
}
