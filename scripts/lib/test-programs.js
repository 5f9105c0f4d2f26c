/** Arduino's own bootloaders, which the flashing tests run on the emulated chips. */
export const BOOTLOADERS = '/usr/share/arduino/hardware/arduino/avr/bootloaders'

const UNIX = ['linux', 'darwin']

const command = (name, apt, platforms) => ({ name, commands: [name], packages: { apt }, platforms })

/** What some tests need besides npm's packages and a browser. Without it, they skip. */
export const TEST_PROGRAMS = {
  bootloaders: {
    name: "Arduino's AVR core",
    platforms: ['linux'],
    files: [BOOTLOADERS],
    packages: { apt: 'arduino-core-avr' },
  },
  curl: command('curl', 'curl'),
  git: command('git', 'git'),
  mosquitto: {
    ...command('mosquitto', 'mosquitto', UNIX),
    places: ['/usr/sbin/mosquitto', '/usr/local/sbin/mosquitto', '/opt/homebrew/sbin/mosquitto'],
    // Debian starts it as a service, now and at every boot. The tests start their own.
    afterApt: ['service mosquitto stop', 'update-rc.d mosquitto disable'],
  },
  mosquitto_passwd: command('mosquitto_passwd', 'mosquitto', UNIX),
  openssl: command('openssl', 'openssl'),
  prlimit: command('prlimit', 'util-linux', ['linux']),
  sh: command('sh', 'dash', UNIX),
  socat: command('socat', 'socat', ['linux']),
  'systemd-analyze': command('systemd-analyze', 'systemd', ['linux']),
}
