import { Listeners } from '../../../src-main/common/listeners'
import type { Link, LinkStatus } from '../../../src-main/protocol/link'
import type { View } from '../../../src-main/protocol/view'

/** A link's status and latest view, and those who listen for them. */
export class LinkState {
  status: LinkStatus = 'connecting'
  #view: View | null = null
  readonly #views = new Listeners<View>()
  readonly #statuses = new Listeners<LinkStatus>()

  readonly watch: Link['watch'] = (onView, onStatus = () => undefined) => {
    const undos = [this.#views.add(onView), this.#statuses.add(onStatus)]
    onStatus(this.status)
    if (this.#view) onView(this.#view)
    return () => undos.forEach((undo) => undo())
  }

  show(view: View): void {
    this.setStatus('open')
    this.#view = view
    this.#views.emit(view)
  }

  setStatus(status: LinkStatus): void {
    if (status === this.status) return
    this.status = status
    this.#view = null
    this.#statuses.emit(status)
  }
}
