import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** All that libsql imports beyond Windows' own libraries. Neither Windows nor Electron has it. */
const RUNTIME = 'vcruntime140.dll'
const CURE = `Install Visual Studio or its Build Tools with "Desktop development with C++", or set ARCADE_VC_RUNTIME to a folder that holds the x64 ${RUNTIME}.`

/** The path of the Visual C++ runtime that the Windows package is to carry. */
export function findRuntime() {
  const folder = process.env.ARCADE_VC_RUNTIME
  const file = folder ? join(folder, RUNTIME) : newestInVisualStudio()
  if (!file || !existsSync(file)) {
    throw new Error(`The package needs the Visual C++ runtime: no ${file ?? RUNTIME}. ${CURE}`)
  }
  if (!isX64(file)) throw new Error(`${file} is not an x64 library. ${CURE}`)
  return file
}

function newestInVisualStudio() {
  const programs = process.env['ProgramFiles(x86)']
  if (!programs) return undefined
  const vswhere = join(programs, 'Microsoft Visual Studio/Installer/vswhere.exe')
  const pattern = `VC\\Redist\\MSVC\\*\\x64\\Microsoft.VC*.CRT\\${RUNTIME}`
  const args = ['-products', '*', '-utf8', '-find', pattern]
  const files = spawnSync(vswhere, args, { encoding: 'utf8' }).stdout?.match(/.+/g) ?? []
  const version = (file) => file.slice(file.lastIndexOf('MSVC'))
  return files.sort((a, b) => version(b).localeCompare(version(a), 'en', { numeric: true }))[0]
}

/** Windows passes over a library for another processor, as if there were none. */
function isX64(file) {
  const bytes = readFileSync(file)
  // At 0x3c is the place of the header: "PE", two zeros, then the processor.
  const header = bytes.length >= 0x40 ? bytes.readUInt32LE(0x3c) : 0
  return bytes.toString('hex', header, header + 6) === '504500006486'
}
