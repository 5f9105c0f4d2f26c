import { copyFileSync, readdirSync } from 'node:fs'
import { basename, dirname, join, sep } from 'node:path'
import { Arch } from 'electron-builder'
import { findRuntime } from './vc-runtime.js'

/** For each system we ship to: libsql's package, and serialport's folder of prebuilds. */
const NATIVE = {
  'win32-x64': ['win32-x64-msvc', 'win32-x64'],
  'darwin-x64': ['darwin-x64', 'darwin-x64+arm64'],
  'darwin-arm64': ['darwin-arm64', 'darwin-x64+arm64'],
  'linux-x64': ['linux-x64-gnu', 'linux-x64'],
  'linux-arm64': ['linux-arm64-gnu', 'linux-arm64'],
}

/**
 * npm installs libsql's binary for this machine only, so an installer made here for another would
 * build without complaint and then keep no records. This stops it, and on Windows adds the runtime
 * that libsql needs, which build machines have and others may not.
 */
export function completeNativeFiles({ appOutDir, arch, electronPlatformName, packager }) {
  const system = `${electronPlatformName}-${Arch[arch]}`
  if (!NATIVE[system]) {
    throw new Error(`There is no installer for ${system}: only ${Object.keys(NATIVE).join(', ')}.`)
  }
  const unpacked = join(packager.getResourcesDir(appOutDir), 'app.asar.unpacked')
  const binaries = readdirSync(unpacked, { recursive: true })
    .filter((file) => file.endsWith('.node'))
    .map((file) => file.replaceAll(sep, '/'))

  const [libsql, serialport] = NATIVE[system]
  for (const folder of [`@libsql/${libsql}`, `@serialport/bindings-cpp/prebuilds/${serialport}`]) {
    if (!binaries.some((file) => file.includes(`${folder}/`))) {
      throw new Error(`The package lacks ${folder}. Build it on a ${system} machine.`)
    }
  }

  if (electronPlatformName === 'win32') {
    // Windows looks beside a binary for the libraries that it imports.
    const binary = binaries.find((file) => file.includes(`@libsql/${libsql}/`))
    const runtime = findRuntime()
    copyFileSync(runtime, join(unpacked, dirname(binary), basename(runtime)))
  }
}
