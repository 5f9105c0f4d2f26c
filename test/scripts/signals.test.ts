import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { beforeEach, describe, expect, it } from 'vitest'
import { without } from '../support/needs'
import { ROOT } from '../support/serve'

const PROGRAM = `
  process.on('SIGTERM', () => { console.log('closed'); process.exit(7) })
  console.log('running')
  setTimeout(() => {}, 30_000)`
const SCRIPT = `
  import { main, run } from './scripts/lib/run.js'
  await main(() => run(process.execPath, ['-e', ${JSON.stringify(PROGRAM)}]))`
const NODE = [process.execPath, '--input-type=module', '-e', SCRIPT]

async function terminate([command, ...args]) {
  const env = { ...process.env, npm_lifecycle_event: 'start' }
  const child = spawn(command, args, { cwd: ROOT, env })
  let said = ''
  child.stdout.on('data', (text) => (said += text))
  await once(child.stdout, 'data')
  child.kill('SIGTERM')
  const [status] = await once(child, 'close')
  return { status, said }
}

describe("a script's signals", () => {
  beforeEach(({ skip }) => skip(...without('signals', 'sh')))

  it('reach the program, whose status comes back', async () => {
    expect(await terminate(NODE)).toEqual({ status: 7, said: 'running\nclosed\n' })
  })

  it("reach the program even when npm's shell keeps them", async () => {
    const { said } = await terminate(['sh', '-c', '"$@"; true', 'sh', ...NODE])
    expect(said).toBe('running\nclosed\n')
  })
})
