import { EventEmitter } from 'node:events'
import { expect, it } from 'vitest'
import { listen } from '../../../src-main/remote/http/listen'

// No port is forbidden to root, or on every system, so the system's refusal is played here.
it('says that a port is forbidden, and what to do', async () => {
  const server = new EventEmitter()
  server.listen = () => {
    setImmediate(() => server.emit('error', Object.assign(new Error(), { code: 'EACCES' })))
    return server
  }
  await expect(listen(server, 80)).rejects.toThrow(/Port 80 is forbidden.*--port=0/)
})
