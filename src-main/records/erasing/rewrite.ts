import { copyFile } from 'node:fs/promises'
import type { Backups } from '../backups/backups'
import { RecordsError } from '../database/faults'
import type { Change, Thread } from '../worker/thread'

interface Rewriting {
  backups: Backups
  /** A backup made since the erasure. */
  freshPath: string
  /** The changes since before that backup was begun. It grows while play goes on. */
  changes: Change[]
  /** Holds all calls back, runs `catchUp` on the database in use, and puts the draft in its place. */
  replace: (draft: string, catchUp: (old: Thread) => Promise<void>) => Promise<void>
}

/**
 * Replaces the database with a copy that never held the erased rows, of which SQLite can leave traces
 * in the unused part of a page. VACUUM would do it too, but no turn could be saved for seconds.
 */
export function rewrite({ backups, freshPath, changes, replace }: Rewriting): Promise<void> {
  return backups.withDraft(async (draft) => {
    await copyFile(freshPath, draft)
    await backups.withThread({ mode: 'write', path: draft }, async (copy) => {
      const copied = await copy.call('editionOf')
      async function repeatChanges(): Promise<void> {
        for (const { name, args, edition } of changes.splice(0)) {
          if (edition > copied) await copy.call(name, ...(args as never))
        }
      }
      // Most are repeated before anything has to wait.
      await repeatChanges()
      await replace(draft, async (old) => {
        await old.call('emptyLog')
        await repeatChanges()
        if ((await copy.call('editionOf')) !== (await old.call('editionOf')))
          throw new RecordsError('disk', 'another program is using the records')
        await copy.call('emptyLog')
        await copy.close()
      })
    })
  })
}
