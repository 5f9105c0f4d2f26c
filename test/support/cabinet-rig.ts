import { builtInWiring } from '../../src-main/cabinet/wiring/wiring'
import { BenchBoard } from './bench-board'
import { rig } from './rig'

/** The arcade on our firmware, worked only through the emulated board's contacts. */
export async function cabinetRig(wiring = 'uno-cabinet', options = {}) {
  const board = new BenchBoard(typeof wiring === 'string' ? builtInWiring(wiring) : wiring, {
    firmware: 'ours',
    ...options,
  })
  const { cabinet, log, presses } = board.connect()
  const arcade = rig({ clock: board.clock, cabinet })
  const { circuit } = board
  const self = {
    ...{ board, circuit, cabinet, arcade, log, presses },
    ready: () => board.until(() => arcade.view.board.status === 'ready'),
    phase: (phase) => board.until(() => arcade.game.phase === phase),
    lcd: () => circuit.lcd.lines.map((line) => line.trimEnd()),
    turning: () => circuit.motors.flatMap((motor, index) => (motor.isTurning ? [index + 1] : [])),
    async keys(keys) {
      for (const key of keys) {
        circuit.keypad.tap({ '#': 'enter', '*': 'back' }[key] ?? key, 40, [0.4, 1.1, 2, 2.6])
        await board.pass(90)
      }
    },
    /** Starts a turn with no countdown. */
    async play(game, gameOptions) {
      await arcade.start(game, gameOptions)
      while (arcade.game.phase !== 'playing') await arcade.next()
    },
    /** Waits for an LED to light, and gives its number. */
    async mole() {
      await board.until(() => board.leds.includes(true))
      return board.leds.indexOf(true) + 1
    },
  }
  await self.ready()
  return self
}
