import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { without } from '../support/needs'
import { ROOT } from '../support/serve'

const RUNNERS = {
  vitest: {
    command: ['vitest/vitest.mjs', 'run', '--config=runner.config.js'],
    config: '{ test: { reporters: [REPORTER] } }',
    source: "import { test } from 'vitest'; test('it', ({ skip }) => skip(true, 'no widget'))",
  },
  playwright: {
    command: ['@playwright/test/cli.js', 'test', '--config=runner.config.js'],
    config: "{ reporter: [[REPORTER]], outputDir: 'results' }",
    source:
      "import { test } from '@playwright/test'; test('it', () => test.skip(true, 'no widget'))",
  },
}

/** The real runner on one test that skips, inside the checkout so that its imports are found. */
function runSkipping(runner, file, ARCADE_NO_SKIPS) {
  const { command, config, source } = RUNNERS[runner]
  const cwd = mkdtempSync(join(ROOT, '.cache/skips-'))
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }))
  const reporter = JSON.stringify(join(ROOT, `test/support/${runner}-skips.ts`))
  writeFileSync(
    join(cwd, 'runner.config.js'),
    `export default ${config.replace('REPORTER', reporter)}`,
  )
  mkdirSync(dirname(join(cwd, file)), { recursive: true })
  writeFileSync(join(cwd, file), source)
  const args = [join(ROOT, 'node_modules', command[0]), ...command.slice(1)]
  const env = { ...process.env, ARCADE_NO_SKIPS }
  return spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' })
}

test.for([
  ['vitest', 'a.test.ts', '', 0],
  ['vitest', 'a.test.ts', '1', 1],
  ['playwright', 'test/e2e/a.spec.ts', '1', 1],
  ['playwright', 'test/e2e/electron.spec.ts', '1', 0],
])(
  '%s says why %s skipped, and with ARCADE_NO_SKIPS=%s exits %i',
  ([runner, file, flag, status], { skip }) => {
    if (runner === 'playwright') skip(...without('slow tests'))
    expect(runSkipping(runner, file, flag)).toMatchObject({
      status,
      stdout: expect.stringContaining('Skipped 1: no widget'),
    })
  },
)
