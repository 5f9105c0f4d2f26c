import { contextBridge, ipcRenderer } from 'electron'
import type { Link } from '../../protocol/link'
import { failure } from '../../protocol/refusals'
import type { Reply } from '../../protocol/replies'
import type { View } from '../../protocol/view'
import { CHANNELS } from './channels'

const link: Link = {
  async send(command) {
    try {
      return (await ipcRenderer.invoke(CHANNELS.command, command)) as Reply
    } catch {
      return failure('disconnected', 'The console did not answer.')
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
