import { expect, onTestFinished, test } from 'vitest'
import { openSerialLine } from '../../../src-main/cabinet/serial/serial-line'
import { realClock } from '../../../src-main/common/real-clock'
import { without } from '../../support/needs'
import { freePortPath, openPty } from '../../support/pty'

test('a burst larger than the port takes at once crosses whole and in order', async ({ skip }) => {
  skip(...without('socat'))
  const path = freePortPath()
  const [atBoard, atHost] = [[], []]
  // The board answers as it reads, so that the host must wait on both directions at once.
  const pty = await openPty(path, (bytes) => {
    atBoard.push(bytes)
    pty.write('k')
  })
  const listener = { onData: (bytes) => atHost.push(bytes), onGone: () => atHost.push('gone') }
  const line = await openSerialLine(path, realClock, listener)
  onTestFinished(() => line.close())
  const burst = Buffer.from(Array.from({ length: 200_000 }, (_, index) => index % 251))

  line.write(burst)
  await expect.poll(() => Buffer.concat(atBoard).equals(burst)).toBe(true)
  pty.write(burst)
  await expect.poll(() => Buffer.concat(atHost).subarray(atBoard.length).equals(burst)).toBe(true)
  await pty.unplug()
  // serialport reads a port that hung up in mid-read without end, so the next heartbeat tells.
  line.write(Uint8Array.of(0))
  await expect.poll(() => atHost.at(-1)).toBe('gone')
})
