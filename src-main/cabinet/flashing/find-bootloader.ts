import { PRESS_RESET_MS } from '../../protocol/cabinet'
import type { BoardModel } from '../../protocol/wiring'
import { NoReply, type Bootloader, type Channel, type BootProtocol } from './bootloader'
import { OLD_NANO, OPTIBOOT } from './stk500v1'
import { MEGA_BOOT } from './stk500v2'

const START_UP_MS = 50
/** About as long as a bootloader listens after a reset. */
const LISTENS_MS = 1000

/**
 * By model, the protocols to try, the likeliest first, each with how long to keep trying it while
 * we wait for the reset button. The wrong protocol makes an Uno or a Nano leave its bootloader, so
 * we switch seldom. A Mega needs only a moment, since any bytes keep its bootloader waiting. Other
 * models' protocols are tried too, so that we can say which board is really there.
 */
// prettier-ignore
const ROUNDS: Record<BoardModel | 'unknown', [BootProtocol, number][]> = {
  uno: [[OPTIBOOT, 8000], [MEGA_BOOT, 300], [OLD_NANO, 0]],
  nano: [[OPTIBOOT, 4000], [OLD_NANO, 4000], [MEGA_BOOT, 300]],
  mega: [[MEGA_BOOT, 8000], [OPTIBOOT, 4000], [OLD_NANO, 0]],
  unknown: [[OPTIBOOT, 5000], [MEGA_BOOT, 300], [OLD_NANO, 3000]],
}

export interface Found {
  bootloader: Bootloader
  protocol: BootProtocol
  signature: Buffer
}

/** `onPressReset` is told what fraction of the wait for the reset button has gone. */
export async function findBootloader(
  channel: Channel,
  likelyModel: BoardModel | undefined,
  onPressReset: (fraction: number) => void,
): Promise<Found | null> {
  const round = ROUNDS[likelyModel ?? 'unknown']
  for (const [protocol] of round) {
    if (!(await channel.line.tryReset())) break
    await channel.pause(START_UP_MS)
    const found = await keepProbing(channel, protocol, LISTENS_MS)
    if (found) return found
  }

  const startMs = channel.clock.nowMs()
  const waitedMs = () => channel.clock.nowMs() - startMs
  const report = () => onPressReset(Math.min(waitedMs() / PRESS_RESET_MS, 1))
  while (waitedMs() < PRESS_RESET_MS) {
    for (const [protocol, forMs] of round) {
      const leftMs = PRESS_RESET_MS - waitedMs()
      const found = await keepProbing(channel, protocol, Math.min(forMs, leftMs), report)
      if (found) return found
    }
  }
  return null
}

async function keepProbing(
  channel: Channel,
  protocol: BootProtocol,
  forMs: number,
  onProbe?: () => void,
): Promise<Found | null> {
  const endMs = channel.clock.nowMs() + forMs
  await channel.line.setBaud(protocol.baud)
  while (channel.clock.nowMs() < endMs) {
    onProbe?.()
    const bootloader = await protocol.probe(channel)
    try {
      if (bootloader) return { bootloader, protocol, signature: await bootloader.begin() }
    } catch (error) {
      // A running sketch's output can look like a bootloader's answer.
      if (!(error instanceof NoReply)) throw error
    }
  }
  return null
}
