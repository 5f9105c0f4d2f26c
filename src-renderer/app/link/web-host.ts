// Only the static site loads this, ahead of main.ts.
import { workerLink } from './worker-link'

const link = workerLink(
  new Worker(new URL('../../../src-main/hosts/web/worker.ts', import.meta.url), { type: 'module' }),
)
globalThis.arcadeLink = link
document.addEventListener('visibilitychange', () => {
  if (document.hidden) void link.send({ type: 'pause' })
})
