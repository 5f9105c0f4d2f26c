import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { ensureBrowser } from '../../scripts/lib/browser.js'
import { chromium, locate } from '../../scripts/lib/programs.js'

let folder
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'arcade-'))
  for (const name of ['PATH', 'HOME', 'USERPROFILE', 'LOCALAPPDATA']) vi.stubEnv(name, folder)
  vi.stubEnv('CHROMIUM_PATH', '')
  // The browsers of whoever runs this must stay out of it.
  const places = chromium.places.filter((place) => place.startsWith(folder))
  vi.spyOn(chromium, 'places', 'get').mockReturnValue(places)
  vi.spyOn(console, 'error').mockImplementation(() => undefined)
})
afterEach(() => {
  rmSync(folder, { recursive: true })
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

const onPath = (command) => (process.platform === 'win32' ? `${command}.exe` : command)

function install(name) {
  const path = join(folder, name)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, '', { mode: 0o755 })
  return path
}

function ownBrowser({ isThere = false, arrives = true } = {}) {
  return { starts: async () => isThere, download: vi.fn(async () => void (isThere = arrives)) }
}

describe('the browser for the tests', () => {
  it.each([
    onPath('microsoft-edge'),
    onPath('brave-browser'),
    'Applications/Vivaldi.app/Contents/MacOS/Vivaldi',
    'Google/Chrome/Application/chrome.exe',
  ])("is a user's own %s, with no download", async (name) => {
    const path = install(name)
    const own = ownBrowser()
    await ensureBrowser(own)
    expect(locate(chromium)).toBe(path)
    expect(own.download).not.toHaveBeenCalled()
  })

  it("is otherwise Playwright's, downloaded once", async () => {
    const own = ownBrowser()
    await ensureBrowser(own)
    await ensureBrowser(own)
    expect(own.download).toHaveBeenCalledOnce()
  })

  it('is asked for, with a command, where there is neither', async () => {
    install('dnf')
    await expect(ensureBrowser(ownBrowser({ arrives: false }))).rejects.toThrow(
      /Run this.*(dnf|brew|winget) install/s,
    )
  })

  it('is not looked for elsewhere when its setting is wrong', async () => {
    vi.stubEnv('CHROMIUM_PATH', folder)
    await expect(ensureBrowser(ownBrowser())).rejects.toThrow('CHROMIUM_PATH')
  })
})
