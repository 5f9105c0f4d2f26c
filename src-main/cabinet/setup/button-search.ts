import type { Clock } from '../../common/clock'
import { Alarm } from '../../common/timers'
import type { Finding } from '../../protocol/cabinet'
import type { Button } from '../../protocol/parts'
import { problem } from '../../protocol/refusals'
import type { BoardModel, Wiring } from '../../protocol/wiring'
import { BOARD_PINS, pinUses, usablePins, usesI2c } from '../../protocol/wiring-pins'
import type { Driver } from '../drivers/driver'

/** Time for the pull-ups to act and every pin to be reported, before the resting levels are noted. */
const SETTLING_MS = 400
const TIMEOUT_MS = 20_000

/** The pins to search. Outputs are left out, as a pull-up could light an LED or start a motor. */
export function pinsToProbe(wiring: Wiring, model: BoardModel): string[] {
  const { sda, scl } = BOARD_PINS[model]
  const outputs = pinUses(wiring)
    .filter(({ part }) => !['buttons', 'keypad', 'switches'].includes(part))
    .map(({ pin }) => pin)
  const barred = [...outputs, ...(usesI2c(wiring) ? [sda, scl] : [])]
  return usablePins(model).filter((pin) => !barred.includes(pin))
}

/** The wiring with a button moved. Another button that had the pin takes this one's old place. */
export function withButton(
  wiring: Wiring,
  { button, pin, active }: Extract<Finding, { stage: 'found' }>,
): Wiring {
  const buttons = wiring.buttons?.map((each, index, all) => {
    if (index === button - 1) return { pin, active, pullUp: active === 'low' }
    return each.pin === pin ? (all[button - 1] ?? each) : each
  })
  return { ...wiring, buttons }
}

export interface SearchOptions {
  button: Button
  driver: Pick<Driver, 'probe'>
  pins: string[]
  clock: Clock
  onStage: (finding: Finding) => void
}

/** Finds the pin that changes when a button is pressed and released. Returns a function that cancels it. */
export function searchForButton({
  button,
  driver,
  pins,
  clock,
  onStage,
}: SearchOptions): () => void {
  const alarm = new Alarm(clock)
  let high: string[] = []
  let resting: string[] | null = null
  let pressed: string | undefined
  let isOver = false

  const unprobe = driver.probe(pins, (levels) => {
    high = levels
    const rest = resting
    if (!rest || isOver) return
    const changed = pins.filter((pin) => high.includes(pin) !== rest.includes(pin))
    if (pressed && !changed.includes(pressed)) {
      stop()
      onStage({
        button,
        stage: 'found',
        pin: pressed,
        active: rest.includes(pressed) ? 'low' : 'high',
      })
    } else if (!pressed && changed.length === 1) {
      pressed = changed[0]
      onStage({ button, stage: 'release' })
    }
  })

  alarm.set(SETTLING_MS, () => {
    resting = high
    alarm.set(TIMEOUT_MS, () => {
      stop()
      const why = pressed ? problem('not-released', { pin: pressed }) : problem('no-pin-changed')
      onStage({ button, stage: 'failed', ...why })
    })
    onStage({ button, stage: 'press' })
  })

  function stop(): void {
    if (isOver) return
    isOver = true
    alarm.clear()
    unprobe()
  }

  return stop
}
