import { NoReply, REPLY_MS, type Bootloader, type Channel, type BootProtocol } from './bootloader'

// Atmel's application note AVR061.
const GET_SYNC = 0x30
const ENTER_PROGMODE = 0x50
const LEAVE_PROGMODE = 0x51
const LOAD_ADDRESS = 0x55
const PROG_PAGE = 0x64
const READ_PAGE = 0x74
const READ_SIGN = 0x75
const FLASH_MEMORY = 0x46
const END = 0x20
const IN_SYNC = 0x14
const OK = 0x10

/** A round trip through a USB bridge, which may hold bytes back for 16 ms. */
const ROUND_TRIP_MS = 25
/** A round trip on a busy host. */
const SLOW_TRIP_MS = 100
/** Longer than a bootloader blinks its LED after a reset, so at most one probe waits in its UART. */
const BLINK_MS = 400

/**
 * Optiboot, on the Uno and the new Nano. While it blinks its LED it loses bytes, so it may read a
 * command's END as the next command, and it quits if a command is not followed by END. A run of
 * ENDs is safe wherever it is cut, so that is sent first. GET_SYNC follows for the old Nano
 * bootloader, which also hears us on a line with no real baud rate, such as a pseudo-terminal.
 */
export const OPTIBOOT: BootProtocol = {
  baud: 115_200,
  async probe(channel) {
    if (await isAnswered(channel, [END, END], ROUND_TRIP_MS)) return getInStep(channel)
    const askedMs = channel.clock.nowMs()
    if (!(await isAnswered(channel, [GET_SYNC, END], BLINK_MS))) return null
    // A slow answer was to bytes sent earlier, so the bootloader may be in the middle of a command.
    const isPrompt = channel.clock.nowMs() - askedMs < ROUND_TRIP_MS
    return isPrompt ? settle(channel) : getInStep(channel)
  },
}

/** ATmegaBOOT, on the old Nano. It skips stray bytes, but quits at the fifth. */
export const OLD_NANO: BootProtocol = {
  baud: 57_600,
  async probe(channel) {
    return (await isAnswered(channel, [GET_SYNC, END], BLINK_MS)) ? settle(channel) : null
  },
}

async function isAnswered(channel: Channel, bytes: number[], withinMs: number): Promise<boolean> {
  const answer = Buffer.of(IN_SYNC, OK)
  return (await channel.ask(bytes, withinMs, (heard) => heard.includes(answer) || null)) ?? false
}

/** Optiboot may be halfway through a command: one END or two will finish it. */
async function getInStep(channel: Channel): Promise<Bootloader> {
  const bootloader = await settle(channel)
  if (!(await isAnswered(channel, [END], SLOW_TRIP_MS))) {
    await isAnswered(channel, [END], SLOW_TRIP_MS)
  }
  return bootloader
}

/** Waits until any answers to earlier probes have come and gone. */
async function settle(channel: Channel): Promise<Bootloader> {
  await channel.pause(SLOW_TRIP_MS)
  return stk500v1(channel)
}

function stk500v1(channel: Channel): Bootloader {
  async function command(bytes: number[], dataLength = 0): Promise<Buffer> {
    const reply = await channel.ask([...bytes, END], REPLY_MS, (heard) =>
      heard.length >= dataLength + 2 ? heard : null,
    )
    if (reply?.[0] !== IN_SYNC || reply[dataLength + 1] !== OK) throw new NoReply()
    return reply.subarray(1, dataLength + 1)
  }
  const seek = (address: number) => command([LOAD_ADDRESS, (address >> 1) & 0xff, address >> 9])
  const span = (length: number) => [length >> 8, length & 0xff, FLASH_MEMORY]

  return {
    async begin() {
      await command([ENTER_PROGMODE])
      return command([READ_SIGN], 3)
    },
    async writePage(address, page) {
      await seek(address)
      await command([PROG_PAGE, ...span(page.length), ...page])
    },
    async readPage(address, length) {
      await seek(address)
      return command([READ_PAGE, ...span(length)], length)
    },
    async leave() {
      await command([LEAVE_PROGMODE])
    },
  }
}
