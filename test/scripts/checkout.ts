import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { ROOT } from '../support/serve'

/** A stand-in for a program, which prints what it was given. */
const ECHO = `console.log(JSON.stringify({
  args: process.argv.slice(2),
  password: process.env.ARCADE_MQTT_PASSWORD,
}))`

const MARK_FRESH = `
  import { writeFileSync } from 'node:fs'
  import { fingerprint } from './scripts/lib/stamps.js'
  writeFileSync('node_modules/.installed-from', fingerprint(['package-lock.json']))
  writeFileSync('out/.built-from', fingerprint(['scripts/lib/drop-schemas.js', 'scripts/lib/licences.js', 'package.json']))`

const OURS = /^(npm_|ELECTRON_|ARCADE_|INIT_CWD|NODE_USE_ENV_PROXY)/i

/** The real scripts, installed and built, among stand-ins for all that they run. */
export async function standInCheckout(files: Record<string, string> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'arcade-'))
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }))
  for (const path of ['scripts', 'package.json']) {
    cpSync(join(ROOT, path), join(cwd, path), { recursive: true })
  }
  const standIns = {
    'out/main/cli.js': ECHO,
    'node_modules/electron-vite/package.json': '{ "bin": "echo.js" }',
    'node_modules/electron-vite/echo.js': ECHO,
    ...files,
  }
  for (const [path, text] of Object.entries(standIns)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true })
    writeFileSync(join(cwd, path), text)
  }

  const inherited = Object.entries(process.env).filter(([name]) => !OURS.test(name))
  function node(args: string[], settings = {}) {
    const env = { ...Object.fromEntries(inherited), DISPLAY: 'stand-in', ...settings }
    return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
      execFile(process.execPath, args, { cwd, env }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr }),
      )
    })
  }
  await node(['--input-type=module', '--eval', MARK_FRESH])
  return { cwd, node }
}
