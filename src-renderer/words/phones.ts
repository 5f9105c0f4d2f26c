/** The console's Phones page. */
export const phones = {
  title: 'Phones',
  tabs: { join: 'Join', remote: 'Remote' },
  off: 'Phones are off',
  invitation:
    'Turn them on, and any phone, tablet or Chromebook on this Wi-Fi can be an answer pad or the remote. No app, no account.',
  turnOn: 'Turn phones on',
  turnOff: 'Turn phones off',
  scan: 'Scan, or go to',
  code: 'and type the code',
  qr: (address: string): string => `QR code that joins at ${address}`,
  network: 'Network',
  kinds: {
    wifi: 'Wi-Fi',
    wired: 'Cable',
    other: 'Other',
    virtual: 'Virtual',
    vpn: 'VPN',
    'link-local': 'No router',
  },
  joined: (count: number): string => `${count} joined`,
  renew: 'New code',
  nobody: 'Nobody arriving?',
  advice: [
    'Put the phone on the same Wi-Fi as this computer.',
    'Let Breadboard Arcade (or Node) through this computer’s firewall.',
    'School Wi-Fi often keeps devices apart. Ask about “client isolation”, or put everyone on a hotspot.',
  ],
  remoteWarning:
    'Whoever has this code can start and stop games. Turn the projector away before you show it.',
  reveal: 'Reveal',
  hide: 'Hide',
  renewRemote: 'New code, and sign remotes out',
}
