import { setTimeout as sleep } from 'node:timers/promises'
import { CHUNK_BYTES } from '../../src-main/protocol/records'

/** The shortest turn there is. Resolves once it is shown as over, with the wait for that in ms. */
export async function playTurn(host, name) {
  await host.command({ type: 'start', game: 'rat-maze', players: [name] })
  await host.command({ type: 'next' })
  await host.command({ type: 'key', key: '1' })
  const endedMs = performance.now()
  let { view } = await host.command({ type: 'key', key: '0' })
  for (; view.game.phase !== 'turn-over'; view = await host.view()) await sleep(1)
  return performance.now() - endedMs
}

export async function download(host, command) {
  const { transferId } = (await host.command(command)).data
  const parts = []
  for (;;) {
    const { bytes } = (await host.command({ type: 'download-chunk', transferId })).data
    if (bytes === null) return Buffer.concat(parts)
    parts.push(Buffer.from(bytes, 'base64'))
  }
}

export async function restore(host, file) {
  const { transferId } = (await host.command({ type: 'upload-begin', size: file.length })).data
  for (let offset = 0; offset < file.length; offset += CHUNK_BYTES) {
    const bytes = file.subarray(offset, offset + CHUNK_BYTES).toString('base64')
    await host.command({ type: 'upload-chunk', transferId, offset, bytes })
  }
  return host.command({ type: 'records-restore', transferId })
}

/** Who played each stored turn. */
export async function playersOn(host) {
  const file = await download(host, { type: 'records-export', table: 'turns', format: 'json' })
  return JSON.parse(file.toString()).map(({ player }) => player)
}
