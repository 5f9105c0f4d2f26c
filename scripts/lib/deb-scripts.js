import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './run.js'
import { readStamp } from './stamps.js'

const TEMPLATES = join(ROOT, 'node_modules/app-builder-lib/templates/linux')
const FOLDER = join(ROOT, '.cache/deb')

/**
 * electron-builder's own scripts, which also set up the sandbox and AppArmor, changed in one way:
 * the link on PATH leads to packaging/launcher. There is no setting for that.
 */
export function debScripts() {
  return { afterInstall: relink('after-install.tpl'), afterRemove: relink('after-remove.tpl') }
}

function relink(name) {
  const template = readFileSync(join(TEMPLATES, name), 'utf8')
  const script = template.replaceAll(
    "'/opt/${sanitizedProductName}/${executable}'",
    "'/opt/${sanitizedProductName}/launcher'",
  )
  mkdirSync(FOLDER, { recursive: true })
  // Two packings may run at once, and one must not empty the file that the other is reading.
  const file = join(FOLDER, name)
  if (readStamp(file) !== script) writeFileSync(file, script)
  return file
}
