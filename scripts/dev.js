import { spawn } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { ensureElectron, hasDisplay } from './lib/electron-binary.js'
import { movePassword } from './lib/mqtt-password.js'
import { CLI, ensureBuilt, ensureInstalled } from './lib/prepare.js'
import { exitOf, main, ROOT, runTool, say, USER_DIR } from './lib/run.js'

await main(async () => {
  const { args, env } = movePassword(process.argv.slice(2))
  await ensureInstalled()
  const inWindow = !args.includes('--serve') && hasDisplay() && (await ensureElectron())
  return inWindow ? developInElectron(args, env) : developInBrowser(args, env)
})

function developInElectron(args, env) {
  // electron-vite is about to put a development build there, which `npm start` must replace.
  rmSync(join(ROOT, 'out'), { recursive: true, force: true })
  const options = { env: { ...env, ELECTRON_RUN_AS_NODE: undefined } }
  say('If no window opens, npm start says why, and npm run dev -- --serve uses your browser.')
  return runTool('electron-vite', 'electron-vite', ['dev', '--watch', '--', ...args], options)
}

/** Vite serves the page, and passes /api on to the Node host. */
async function developInBrowser(args, env) {
  await ensureBuilt()
  const host = spawn(process.execPath, [CLI, '--serve', '--port=0', ...args], {
    cwd: USER_DIR,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = exitOf(host)
  const hostUrl = await addressOf(host)
  if (!hostUrl) return exited

  let vite
  try {
    vite = await servePage(hostUrl.origin)
    say('The page reloads as you edit src-renderer. Start again after editing src-main.')
    console.log(`${vite.resolvedUrls.local[0]}${hostUrl.hash}`)
    return await exited
  } finally {
    host.kill()
    await vite?.close()
  }
}

async function addressOf(host) {
  for await (const line of createInterface(host.stdout)) {
    const address = /http:\S+#token=\S+/.exec(line)
    if (address) return new URL(address[0])
    console.log(line)
  }
}

async function servePage(apiOrigin) {
  const { createServer, loadConfigFromFile } = await import('vite')
  const { config } = await loadConfigFromFile(
    { command: 'serve', mode: 'development' },
    join(ROOT, 'electron.vite.config.ts'),
  )
  const vite = await createServer({
    ...config.renderer,
    configFile: false,
    server: { host: '127.0.0.1', proxy: { '/api/': { target: apiOrigin, ws: true } } },
  })
  return vite.listen()
}
