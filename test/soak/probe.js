// Loaded into the console under soak, which it asks for a census on SIGUSR2.
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { isMainThread } from 'node:worker_threads'

if (isMainThread) {
  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc')
  process.on('SIGUSR2', () => {
    collect()
    const resources = process.getActiveResourcesInfo()
    const timers = resources.filter((kind) => kind === 'Timeout').length
    const census = {
      heap: process.memoryUsage().heapUsed,
      timers,
      handles: resources.length - timers,
    }
    console.error(`census ${JSON.stringify(census)}`)
  })
}
