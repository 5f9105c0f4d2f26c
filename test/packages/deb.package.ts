import { readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { exec, scratchFolder } from './installed'
import { pack } from './stub-electron'

const scratch = scratchFolder()
const INSTALLED = '/opt/breadboard-arcade'
const read = (...path) => readFileSync(join(...path), 'utf8')

/** electron-builder downloads fpm to write the deb. This keeps the scripts that fpm is given. */
const FPM = `#!/bin/sh
while [ $# -gt 0 ]; do
  case $1 in
    --after-install | --after-remove) cp "$2" "${scratch}/\${1#--}" ;;
    --package) touch "$2" ;;
  esac
  shift
done`

describe('the deb', () => {
  const command = join(scratch, 'breadboard-arcade')
  let packed, linked
  beforeAll(async () => {
    const env = { CUSTOM_FPM_PATH: join(scratch, 'fpm') }
    writeFileSync(env.CUSTOM_FPM_PATH, FPM, { mode: 0o755 })
    packed = await pack(scratch, ['--linux=deb', `--${process.arch}`], { env })
    const link = /update-alternatives --install '\/usr\/bin\/breadboard-arcade' \S+ '(.+?)'/
    linked = link.exec(read(scratch, 'after-install'))[1]
    symlinkSync(linked.replace(INSTALLED, packed), command)
  })

  test.each([
    ['no display', {}, ['--ozone-platform=headless']],
    ['empty settings', { DISPLAY: '', WAYLAND_DISPLAY: '' }, ['--ozone-platform=headless']],
    ['X', { DISPLAY: 'stand-in' }, []],
    ['Wayland', { WAYLAND_DISPLAY: 'stand-in' }, []],
  ])('has a command that becomes the executable, with %s', async (_, display, added) => {
    const args = ['roster', 'import', 'a b.csv', '']
    const running = exec(command, args, { env: { PATH: process.env.PATH, ...display } })
    const lines = (await running).stdout.split('\n').slice(0, -1)
    expect(lines).toEqual([String(running.child.pid), ...added, ...args])
  })

  test('takes that command away again', () => {
    expect(read(scratch, 'after-remove')).toContain(`--remove 'breadboard-arcade' '${linked}'`)
  })

  test("sets up the executable's sandbox", () => {
    expect(read(scratch, 'after-install')).toContain(`chmod 4755 '${INSTALLED}/chrome-sandbox'`)
    expect(read(scratch, 'after-install')).toContain(`'${INSTALLED}/resources/apparmor-profile'`)
    expect(read(packed, 'resources/apparmor-profile')).toContain(`"${INSTALLED}/breadboard-arcade"`)
  })
})
