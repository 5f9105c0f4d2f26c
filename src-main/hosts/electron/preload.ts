import { contextBridge, ipcRenderer } from 'electron'
import type { Command } from '../../protocol/commands'
import type { CommandOf, Link } from '../../protocol/link'
import type { Reply } from '../../protocol/replies'
import type { View } from '../../protocol/view'
import { CHANNELS } from './channels'

const link: Link = {
  async send<Type extends Command['type']>(command: CommandOf<Type>) {
    try {
      return (await ipcRenderer.invoke(CHANNELS.command, command)) as Reply<Type>
    } catch {
      // Not `failure()`, whose file would bring the whole catalogue into the preload.
      return { ok: false, error: { code: 'disconnected', message: 'The console did not answer.' } }
    }
  },

  watch(onView, onStatus) {
    let watching = true
    let revision: number | undefined

    function show(view: View | null): void {
      // A change may overtake the first view.
      if (!watching || !view || (revision !== undefined && view.revision <= revision)) return
      if (revision === undefined) onStatus?.('open')
      revision = view.revision
      onView(view)
    }
    // The event stays on this side: it would hand the page all of `ipcRenderer`.
    const onChanged = (_event: unknown, view: View): void => show(view)

    onStatus?.('connecting')
    ipcRenderer.on(CHANNELS.changed, onChanged)
    // If this fails the status stays `connecting`, until the next change arrives.
    ipcRenderer.invoke(CHANNELS.view).then(show, () => undefined)
    return () => {
      watching = false
      ipcRenderer.removeListener(CHANNELS.changed, onChanged)
    }
  },
}

contextBridge.exposeInMainWorld('arcadeLink', link)
