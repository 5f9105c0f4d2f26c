import { readSync } from 'node:fs'
import type { SerialPort } from 'serialport'

const MOST_BYTES = 4096

/** serialport's own type for it does not resolve: its package exports no declarations. */
interface LinuxBinding {
  fd: number | null
  poller: { once(event: 'readable', listener: (error: Error | null) => void): void }
}

/**
 * Hands on what an open port reads. For each few bytes serialport makes two trips through the
 * thread pool, which is a third of an idle console's CPU, so on Linux they are read on the spot.
 */
export function readPort(port: SerialPort, onData: (bytes: Uint8Array) => void): void {
  const leaveToSerialport = (): void => void port.on('data', onData)
  if (process.platform !== 'linux') {
    leaveToSerialport()
    return
  }

  const binding = port.port as LinuxBinding
  const buffer = new Uint8Array(MOST_BYTES)
  const onReadable = (error: Error | null): void => {
    const count = error || binding.fd === null ? 0 : tryRead(binding.fd, buffer)
    // serialport can tell a lost port from a hiccup.
    if (count === 0) {
      leaveToSerialport()
      return
    }
    binding.poller.once('readable', onReadable)
    onData(buffer.slice(0, count))
  }
  binding.poller.once('readable', onReadable)
}

/** It never blocks, since serialport opens ports with O_NONBLOCK. */
function tryRead(fd: number, buffer: Uint8Array): number {
  try {
    return readSync(fd, buffer)
  } catch {
    return 0
  }
}
