import { NoReply, REPLY_MS, type Bootloader, type Channel, type BootProtocol } from './bootloader'

// Atmel's application note AVR068.
const SIGN_ON = 0x01
const LOAD_ADDRESS = 0x06
const ENTER_PROGMODE = 0x10
const LEAVE_PROGMODE = 0x11
const CHIP_ERASE = 0x12
const PROGRAM_FLASH = 0x13
const READ_FLASH = 0x14
const READ_SIGNATURE = 0x1b
const OK = 0x00
const START = 0x1b
const TOKEN = 0x0e
const HEADER_BYTES = 5

/** Some builds of the bootloader accept no other sequence number for the first message. */
const FIRST_SEQUENCE = 1
const PROBE_MS = 200

/** The Mega 2560's bootloader. Any byte keeps it listening, and it skips what it cannot read. */
export const MEGA_BOOT: BootProtocol = {
  baud: 115_200,
  async probe(channel) {
    const reply = await exchange(channel, FIRST_SEQUENCE, [SIGN_ON], PROBE_MS)
    return reply && stk500v2(channel)
  },
}

function stk500v2(channel: Channel): Bootloader {
  let sequence = FIRST_SEQUENCE
  function send(body: number[]): Promise<Buffer | null> {
    sequence = (sequence + 1) & 0xff
    return exchange(channel, sequence, body, REPLY_MS)
  }
  async function command(body: number[], dataLength = 0): Promise<Buffer> {
    const reply = await send(body)
    if (reply?.[1] !== OK || reply.length < dataLength + 2) throw new NoReply()
    return reply.subarray(2, dataLength + 2)
  }
  const seek = (address: number) => command([LOAD_ADDRESS, ...bigEndian(address / 2, 4)])

  return {
    async begin() {
      await command([ENTER_PROGMODE])
      const signature = []
      for (const index of [0, 1, 2]) {
        signature.push(await command([READ_SIGNATURE, 4, 0x30, 0, index, 0], 1))
      }
      return Buffer.concat(signature)
    },
    async writePage(address, page) {
      // Each write erases the page after the last one erased, whatever its address. CHIP_ERASE
      // reports failure and erases nothing, but starts that count again, as a second try needs.
      if (address === 0) await send([CHIP_ERASE])
      await seek(address)
      const ispTimings = new Uint8Array(7)
      await command([PROGRAM_FLASH, ...bigEndian(page.length, 2), ...ispTimings, ...page])
    },
    async readPage(address, length) {
      await seek(address)
      return command([READ_FLASH, ...bigEndian(length, 2), 0x20], length)
    },
    async leave() {
      await command([LEAVE_PROGMODE])
    },
  }
}

/** Sends one framed message. Resolves with the body of the reply, or null if none comes in time. */
function exchange(
  channel: Channel,
  sequence: number,
  body: number[],
  withinMs: number,
): Promise<Buffer | null> {
  const frame = [START, sequence, ...bigEndian(body.length, 2), TOKEN, ...body]
  return channel.ask([...frame, checksum(frame)], withinMs, (heard) => findReply(heard, sequence))
}

/** Searches for the reply's frame, since the sketch's last output may come before it. */
function findReply(heard: Buffer, sequence: number): Buffer | null {
  const start = heard.indexOf(Uint8Array.of(START, sequence))
  if (start < 0 || heard[start + HEADER_BYTES - 1] !== TOKEN) return null
  const end = start + HEADER_BYTES + heard.readUInt16BE(start + 2)
  const isSound = heard[end] === checksum([...heard.subarray(start, end)])
  return isSound ? heard.subarray(start + HEADER_BYTES, end) : null
}

function checksum(bytes: number[]): number {
  return bytes.reduce((sum, byte) => sum ^ byte, 0)
}

function bigEndian(value: number, length: number): Buffer {
  const bytes = Buffer.alloc(length)
  bytes.writeUIntBE(value, 0, length)
  return bytes
}
