import { causeOf } from '../../common/errors'
import type { PortList } from '../../protocol/cabinet'
import { problem, type Problem } from '../../protocol/refusals'
import type { Line, LineListener, Port, PortFinder } from './line'

export type OpenLine = (path: string, listener: LineListener) => Promise<Line | Problem>

export interface ListedPort {
  path: string
  vendorId?: string
  productId?: string
}

/** Arduino's own vendor ids: every product under them is a board. */
const ARDUINO_VENDORS = ['2341', '2a03']

/** FTDI, CH340, CH9102 and CP210x. Clones use them, and so do devices that are no board at all. */
const BRIDGES = ['0403:6001', '0403:6015', '1a86:7523', '1a86:55d4', '10c4:ea60']

export function namedPort(path: string, open: OpenLine): PortFinder {
  const port: Port = { path, kind: 'named', open: (listener) => open(path, listener) }
  return { everyMs: 250, find: () => Promise.resolve([port]) }
}

export function usbPorts(list: () => Promise<ListedPort[]>, open: OpenLine): PortFinder {
  return {
    // Not more often, because on Linux each search starts a process.
    everyMs: 1500,
    async find() {
      const { ports, problem } = await listPorts(list)
      const found = ports.flatMap(({ path, kind }): Port[] =>
        kind ? [{ path, kind, open: (listener) => open(path, listener) }] : [],
      )
      return problem ?? found
    },
  }
}

/** Lists the ports without opening any: Arduinos, serial bridges, other USB ports, then the rest. */
export async function listPorts(list: () => Promise<ListedPort[]>): Promise<PortList> {
  try {
    const rankOf = (port: ListedPort): number =>
      ['arduino', 'bridge', null].indexOf(kindOf(port)) + Number(!port.vendorId)
    const ports = (await list())
      .toSorted((one, other) => rankOf(one) - rankOf(other))
      .map((port) => ({ path: port.path, kind: kindOf(port) }))
    return { ports, problem: null }
  } catch (error) {
    return { ports: [], problem: problem('cannot-search', { cause: causeOf(error) }) }
  }
}

function kindOf({ vendorId = '', productId = '' }: ListedPort): 'arduino' | 'bridge' | null {
  if (ARDUINO_VENDORS.includes(vendorId.toLowerCase())) return 'arduino'
  return BRIDGES.includes(`${vendorId}:${productId}`.toLowerCase()) ? 'bridge' : null
}
