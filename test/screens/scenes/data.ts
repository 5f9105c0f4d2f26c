import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const data = {
  async damaged(stage) {
    const dataDir = mkdtempSync(join(tmpdir(), 'arcade-'))
    process.once('exit', () => rmSync(dataDir, { recursive: true, force: true }))
    writeFileSync(join(dataDir, 'arcade.db'), '')
    await stage.moveToConsole([`--data-dir=${dataDir}`])
    await stage.page.getByText('The records were damaged').waitFor()
    await stage.page.keyboard.press('t')
    await stage.page.getByRole('tab', { name: 'Data' }).click()
    await stage.page.getByText('kept on this computer only').waitFor()
  },
}
