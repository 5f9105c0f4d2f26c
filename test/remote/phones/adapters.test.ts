import { expect, it } from 'vitest'
import { rankAdapters } from '../../../src-main/remote/phones/adapters'

const at = (address, mac = '3c:22:fb:01:02:03') => [
  { address, mac, family: 'IPv4', internal: false },
]

it.each([
  ['wlp2s0', { docker0: at('172.17.0.1'), tun0: at('10.8.0.2'), 'br-1f': at('172.18.0.1') }],
  ['wlan0', { eth0: at('10.0.0.2'), tailscale0: at('100.64.0.1') }],
  ['enp3s0', { virbr0: at('192.168.122.1'), wg0: at('10.9.0.1'), wlan0: at('169.254.3.4') }],
  ['en0', { utun4: at('10.8.0.2'), bridge100: at('192.168.64.1'), en5: at('169.254.1.1') }],
  ['Wi-Fi', { 'vEthernet (WSL)': at('172.20.0.1'), NordLynx: at('10.5.0.2') }],
  ['WLAN', { 'VMware Network Adapter VMnet8': at('192.168.9.1') }],
  ['Ethernet', { 'Ethernet 2': at('192.168.56.1', '0a:00:27:00:00:05') }],
  ['Ethernet', { 'Ethernet 3': at('10.1.1.1', '00:05:9a:3c:7a:00') }],
  ['イーサネット', { 'vEthernet (Default Switch)': at('172.20.0.1') }],
  ['en1', { en0: at('203.0.113.9') }],
])('prefers %s to the adapters listed before it', (name, others) => {
  const ranked = rankAdapters({ ...others, [name]: at('192.168.1.20') })
  expect(ranked[0].name).toBe(name)
  expect(ranked).toHaveLength(Object.keys(others).length + 1)
})

it('leaves out loopback and IPv6', () => {
  const lo = [{ ...at('127.0.0.1')[0], internal: true }]
  expect(rankAdapters({ lo, eth0: [{ ...at('fe80::1')[0], family: 'IPv6' }] })).toEqual([])
})
