import type { NetworkInterfaceInfo } from 'node:os'
import type { Adapter } from '../../protocol/phones'

export type Interfaces = NodeJS.Dict<
  Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>[]
>

const LIKELIEST_FIRST: Adapter['kind'][] = [
  'wifi',
  'wired',
  'other',
  'virtual',
  'vpn',
  'link-local',
]

/** Names on Windows, macOS and Linux. The first that fits decides. */
const NAMES: [Adapter['kind'], RegExp][] = [
  ['vpn', /vpn|tailscale|zerotier|wireguard|wintun|nordlynx|hamachi|anyconnect|warp/i],
  ['vpn', /^(u?tun|tap|wg|ppp|ipsec|zt|gpd|cscotun)/i],
  ['virtual', /virtual|vmware|docker|podman|wsl|hyper-v|bluetooth|loopback/i],
  ['virtual', /^(veth|br-|virbr|vmnet|vmenet|vboxnet|vnic|bridge\d|lx[cd]|cni|flannel|awdl|llw)/i],
  ['wifi', /^(wl|wi-?fi|wireless)/i],
  // macOS calls its Wi-Fi en0 too.
  ['wired', /^(eth|en)/i],
]

/** Windows may call these just "Ethernet 2", so the maker's part of the MAC address tells. */
const MACS: [Adapter['kind'], RegExp][] = [
  // None at all (a tunnel), TAP-Windows, Cisco, GlobalProtect, Fortinet.
  ['vpn', /^(00:00:00:00:00:00|00:ff|00:05:9a|02:50:41|00:09:0f)/i],
  // The host's end of VirtualBox and of VMware.
  ['virtual', /^(0a:00:27|00:50:56:c0)/i],
]

/** The machine's IPv4 addresses, with the one that a phone is likeliest to reach first. */
export function rankAdapters(interfaces: Interfaces): Adapter[] {
  const rank = ({ kind, address }: Adapter): number =>
    2 * LIKELIEST_FIRST.indexOf(kind) + (isPrivate(address) ? 0 : 1)
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address, mac }) => ({ name, address, kind: kindOf(name, address, mac) })),
    )
    .sort((a, b) => rank(a) - rank(b))
}

function kindOf(name: string, address: string, mac: string): Adapter['kind'] {
  if (address.startsWith('169.254.')) return 'link-local'
  const byMac = MACS.find(([, pattern]) => pattern.test(mac))
  return (byMac ?? NAMES.find(([, pattern]) => pattern.test(name)))?.[0] ?? 'other'
}

function isPrivate(address: string): boolean {
  return /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./.test(address)
}
