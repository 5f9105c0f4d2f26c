import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, it, onTestFinished } from 'vitest'
import { without } from '../support/needs'
import { ROOT, serve } from '../support/serve'

it('runs the curl example', async ({ skip }) => {
  skip(...without('sh', 'curl'))
  const host = await serve()
  onTestFinished(() => host.stop())
  const [, example] = /```sh\n(.*?)```/s.exec(
    readFileSync(join(ROOT, 'docs/reference/api.md'), 'utf8'),
  )
  const env = { PATH: process.env.PATH, TOKEN: host.token, PORT: new URL(host.origin).port }
  const { stdout } = await promisify(execFile)('sh', ['-c', example], { env })
  expect(JSON.parse(stdout)).toMatchObject({ applied: true, view: { game: { id: 'rat-maze' } } })
})
