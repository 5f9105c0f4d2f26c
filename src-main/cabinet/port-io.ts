// For each few bytes serialport goes through the thread pool, which would nearly double an idle
// console's CPU. It opens ports with O_NONBLOCK, so on Linux they are read and written on the spot.
import { readSync, writeSync } from 'node:fs'
import type { SerialPort } from 'serialport'

const MOST_BYTES = 4096

/** serialport's own type for it does not resolve: its package exports no declarations. */
interface LinuxBinding {
  fd: number | null
  poller: { once(event: 'readable', listener: (error: Error | null) => void): void }
}

/** Hands on what an open port reads, and closes it once its device has gone. */
export function readPort(port: SerialPort, onData: (bytes: Uint8Array) => void): void {
  if (process.platform !== 'linux') {
    port.on('data', onData)
    return
  }
  const binding = port.port as LinuxBinding
  const buffer = new Uint8Array(MOST_BYTES)
  const onReadable = (error: Error | null): void => {
    if (binding.fd === null) return
    const count = error ? 'gone' : read(binding.fd, buffer)
    if (count === 'gone') {
      port.close(() => undefined)
      return
    }
    binding.poller.once('readable', onReadable)
    if (count > 0) onData(buffer.slice(0, count))
  }
  binding.poller.once('readable', onReadable)
}

/** Writes what the port will take without waiting, and gives the rest. */
export function writeAtOnce(port: SerialPort, bytes: Uint8Array): Uint8Array {
  // Bytes that are already waiting must go first.
  if (process.platform !== 'linux' || port.writableLength > 0) return bytes
  const { fd } = port.port as LinuxBinding
  try {
    return fd === null ? bytes : bytes.subarray(writeSync(fd, bytes))
  } catch {
    // serialport will meet the same fault, and wait or report it.
    return bytes
  }
}

/** A terminal that has hung up reads as ended, where a quiet one says to try again. */
function read(fd: number, buffer: Uint8Array): number | 'gone' {
  try {
    return readSync(fd, buffer) || 'gone'
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    return code === 'EAGAIN' || code === 'EINTR' ? 0 : 'gone'
  }
}
