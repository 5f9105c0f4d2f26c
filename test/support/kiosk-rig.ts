import { setImmediate } from 'node:timers/promises'
import { openClassroom } from '../../src-main/classroom/open-classroom'
import { readKioskSettings } from '../../src-main/kiosk/kiosk-feature'
import { rig } from './rig'
import { testStore } from './store'
import { VirtualClock } from './virtual-clock'

/** A kiosk on real records and the virtual clock, with buttons on a cabinet. */
export async function kioskRig(wired = ['buttons', 'leds']) {
  const [store, clock] = [testStore(), new VirtualClock()]
  const settings = await readKioskSettings(store)
  const kiosk = { settings, isForced: true, heldButtons: () => [], quit: () => undefined }
  const features = (arcade) => openClassroom({ arcade, store, clock, seed: 1, kiosk })
  const arcade = rig({ clock, records: store, features })
  arcade.cabinet.connect(wired)
  await setImmediate()
  return {
    arcade,
    store,
    screen: () => arcade.view.kiosk.screen,
    async push(buttons) {
      for (const button of buttons) {
        arcade.cabinet.emit({ type: 'press', buttons: [Number(button)], hostMs: clock.nowMs() })
        await setImmediate()
      }
    },
  }
}
