import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import config from '../../electron-builder.config.js'
import { findRuntime } from '../../scripts/lib/vc-runtime.js'
import { ROOT } from '../support/serve'
import { scratchFolder } from './installed'
import { pack } from './stub-electron'

const scratch = scratchFolder()
const LIBSQL = 'app.asar.unpacked/node_modules/@libsql/win32-x64-msvc'
const CURE = /Visual Studio.*ARCADE_VC_RUNTIME/

function write(path: string, content: string | Buffer) {
  const file = join(scratch, path)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, content, { mode: 0o755 })
  return file
}

/** serialport brings a Windows library for each processor. One of them stands in for the runtime. */
function runtimeIn(folder: string, arch = 'x64') {
  const prebuilds = join(ROOT, 'node_modules/@serialport/bindings-cpp/prebuilds')
  const library = readFileSync(join(prebuilds, `win32-${arch}/@serialport+bindings-cpp.node`))
  return write(`${folder}/vcruntime140.dll`, library)
}

function packForWindows(runtimeFolder: string) {
  const changes = {
    // npm installs libsql's binary for this system only.
    extraResources: [{ from: write('index.node', ''), to: `${LIBSQL}/index.node` }],
    // Both would edit the stub as a Windows program.
    disableAsarIntegrity: true,
    win: { ...config.win, signAndEditExecutable: false },
  }
  const env = { ARCADE_VC_RUNTIME: runtimeFolder }
  return pack(scratch, ['--win=dir', '--x64'], { changes, env })
}

describe('the Windows package', () => {
  test("has the Visual C++ runtime beside libsql's binary", async () => {
    const runtime = runtimeIn('chosen')
    const packed = await packForWindows(dirname(runtime))
    const copy = readFileSync(join(packed, 'resources', LIBSQL, 'vcruntime140.dll'))
    expect(copy.equals(readFileSync(runtime))).toBe(true)
  })

  test('is refused without it', async () => {
    const refusal = await packForWindows('').catch((error) => error)
    expect(refusal).toMatchObject({ code: 1, stdout: expect.stringMatching(CURE) })
  })
})

describe('the Visual C++ runtime', () => {
  afterEach(() => vi.unstubAllEnvs())

  function visualStudioHas(files: string[]) {
    const lines = files.map((file) => `printf '%s\\r\\n' '${file}'`)
    write('Microsoft Visual Studio/Installer/vswhere.exe', ['#!/bin/sh', ...lines].join('\n'))
    vi.stubEnv('ProgramFiles(x86)', scratch)
    vi.stubEnv('ARCADE_VC_RUNTIME', '')
  }

  test('is the newest that Visual Studio has', () => {
    const files = ['2022/MSVC/14.29.1', '18/MSVC/14.50.1', '2022/MSVC/14.44.1'].map((it) =>
      runtimeIn(it),
    )
    visualStudioHas(files)
    expect(findRuntime()).toBe(files[1])
  })

  test('is missing from a Visual Studio without C++', () => {
    visualStudioHas([])
    expect(findRuntime).toThrow(CURE)
  })

  test('is not looked for elsewhere when its setting is wrong', () => {
    visualStudioHas([runtimeIn('MSVC/14.44.1')])
    vi.stubEnv('ARCADE_VC_RUNTIME', join(scratch, 'nowhere'))
    expect(findRuntime).toThrow(/nowhere.vcruntime140\.dll/)
  })

  test.each([
    ['for another processor', () => runtimeIn('x86', 'ia32')],
    ['an empty file', () => write('empty/vcruntime140.dll', '')],
  ])('may not be %s', (_, make) => {
    vi.stubEnv('ARCADE_VC_RUNTIME', dirname(make()))
    expect(findRuntime).toThrow('is not an x64 library')
  })
})
