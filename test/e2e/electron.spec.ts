import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron, expect, test } from '@playwright/test'
import { findElectron, hasDisplay } from '../../src-main/hosts/node/desktop'
import { ROOT } from '../support/serve'

const executablePath = findElectron(ROOT)
const whyNot = !executablePath
  ? "Electron's binary is not installed: npx install-electron"
  : !hasDisplay() && 'there is no display'

// The reason is in the title too, since the list reporter prints nothing else.
test(`the desktop app plays over IPC${whyNot ? ` (skipped: ${whyNot})` : ''}`, async () => {
  test.skip(Boolean(whyNot), String(whyNot))
  const dataDir = mkdtempSync(join(tmpdir(), 'arcade-'))
  const env = { ...process.env }
  delete env.ELECTRON_RUN_AS_NODE
  const args = [ROOT, '--board=none', `--data-dir=${dataDir}`]
  const app = await _electron.launch({ executablePath, args, env })
  try {
    const page = await app.firstWindow()
    await expect(page.getByText('Rat in a Maze').first()).toBeVisible()
    expect(page.url()).toBe('app://ui/')
    expect(await page.evaluate(() => typeof require)).toBe('undefined')

    const send = (command) => page.evaluate((it) => globalThis.arcadeLink.send(it), command)
    await send({ type: 'start', game: 'rat-maze', players: ['Asha'], options: { paneer: [1, 5] } })
    await send({ type: 'next' })
    await page.reload()
    await expect(page.getByText('Asha').first()).toBeVisible()
    for (const key of '125690') await page.keyboard.press(key)
    const { view } = await send({ type: 'next' })
    expect(view.game).toMatchObject({ phase: 'result', players: [{ score: 2 }] })
  } finally {
    await app.close()
    rmSync(dataDir, { recursive: true, force: true })
  }
})
