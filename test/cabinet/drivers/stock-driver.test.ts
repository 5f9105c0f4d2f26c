import fc from 'fast-check'
import five from 'johnny-five'
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { OPERATOR } from '../../../src-main/arcade/dispatch/rights'
import { openArcade } from '../../../src-main/arcade/open-arcade'
import { parseWiring } from '../../../src-main/cabinet/wiring/wiring'
import { BenchBoard } from '../../support/bench-board'
import { without } from '../../support/needs'

const BOUNCE_MS = [0.4, 1.1, 2.3, 3.2, 5, 6.5, 9, 12]
const lit = (...leds) => ({ leds, lcd: ['', ''] })

async function connectTo(bench, options) {
  const connected = bench.connect(options)
  onTestFinished(async () => {
    await connected.cabinet.close()
    for (const button of bench.circuit.buttons) button.set(false)
  })
  await bench.until(() => connected.cabinet.board().status === 'ready')
  await bench.pass(30)
  return connected
}

beforeEach(({ skip }) => skip(...without('StandardFirmata')))

describe('StandardFirmata with the starter wiring', () => {
  // One board serves all: only the first test waits for it to boot.
  let bench
  beforeEach(() => void (bench ??= new BenchBoard()))

  test('gets ready, shows what it was told before, and goes dark on closing', async () => {
    const { cabinet } = bench.connect()
    cabinet.show(lit(false, true, true))
    await bench.until(() => cabinet.board().status === 'ready')
    await bench.pass(30)
    expect(cabinet.board()).toEqual({
      status: 'ready',
      firmware: 'StandardFirmata 2.4',
      port: 'bench',
      wired: ['buttons', 'leds'],
      problem: null,
    })
    expect(bench.leds).toEqual([false, true, true])
    await cabinet.close()
    await bench.pass(10)
    expect(bench.leds).toEqual([false, false, false])
  })

  test('a bouncing press comes once, stamped at its first edge', async () => {
    const { presses } = await connectTo(bench)
    const downMs = bench.clock.nowMs()
    bench.button(2).tap(60, BOUNCE_MS)
    await bench.pass(150)
    expect(presses.map((press) => press.buttons)).toEqual([[2]])
    expect(presses[0].hostMs - downMs).toBeLessThanOrEqual(2)
  })

  test('very short taps all count, and buttons that go down together come together', async () => {
    const { presses } = await connectTo(bench)
    for (const buttons of [[1], [1], [1, 3]]) {
      for (const button of buttons) bench.button(button).tap(2)
      await bench.pass(30)
    }
    expect(presses.map((press) => press.buttons)).toEqual([[1], [1], [1, 3]])
  })

  test('a button found down is no press, even if its contact is shaky', async () => {
    bench.button(1).set(true)
    const { presses } = await connectTo(bench)
    bench.button(1).set(true, [1, 4])
    bench.button(2).tap(10)
    await bench.pass(60)
    expect(presses.map((press) => press.buttons)).toEqual([[2]])
  })

  test('analog reports left on by an earlier program are stopped', async () => {
    bench.circuit.uart.write(Uint8Array.of(0xc0, 1, 0xc5, 1))
    await bench.pass(50)
    const { cabinet } = await connectTo(bench)
    bench.bytesSent = 0
    await bench.pass(200)
    expect(bench.bytesSent).toBeLessThanOrEqual(3)
    expect(cabinet.board().problem).toBeNull()
  })

  test('noise is reported, presses nothing, and leaves the buttons working', async () => {
    const { cabinet, presses } = await connectTo(bench)
    const traps = [
      [0xf0, 0x79, 0xf7],
      [0xf0, 0x73, 0x73, 0xf7],
      [0xf0, 0x6e, 0x7e, 1, 1, 0xf7],
      [0xf0, 0x6a, ...Array(40).fill(1), 0xf7],
      [0x90, 0x1c, 0, 0x90, 0x90, 0, 0],
      [0x90, 0x1c, 0, 0x90, 0x58, 0],
      [0x90, 0x1c, 0, 0x90, 0x18, 0, 0x55],
    ]
    for (const trap of traps) {
      bench.inject(trap)
      await bench.pass(80)
    }
    const bursts = fc.sample(fc.uint8Array({ minLength: 1, maxLength: 400, size: 'max' }), {
      seed: 1,
      numRuns: 300,
    })
    for (const burst of bursts) {
      bench.inject(burst)
      await bench.pass(2)
    }
    expect(presses).toEqual([])
    expect(cabinet.board()).toMatchObject({ status: 'ready', problem: { code: 'noise' } })

    bench.inject([0xf0, 1, 2])
    await bench.pass(100)
    bench.button(3).tap(20, BOUNCE_MS)
    await bench.pass(60)
    expect(presses.map((press) => press.buttons)).toEqual([[3]])
  })

  test('replugging recovers the LEDs and buttons, and leaves nothing behind', async () => {
    const { cabinet, presses } = await connectTo(bench)
    const timers = bench.clock.pendingTimers
    cabinet.show(lit(true, false, false))
    for (let round = 0; round < 3; round++) {
      bench.unplug()
      await bench.pass(10)
      expect(cabinet.board()).toMatchObject({
        status: 'lost',
        wired: [],
        problem: { code: 'unplugged' },
      })
      bench.isPluggedIn = true
      await bench.until(() => cabinet.board().status === 'ready')
    }
    await bench.pass(30)
    bench.button(1).tap(10)
    await bench.pass(20)
    expect(bench.leds).toEqual([true, false, false])
    expect(presses).toHaveLength(1)
    expect(bench.clock.pendingTimers).toBe(timers)
    expect(five.Board.cache).toHaveLength(1)
  })

  test('a board that restarts is lost, then set up again', async ({ skip }) => {
    skip(...without('slow tests'))
    const { cabinet, presses, log } = await connectTo(bench)
    cabinet.show(lit(false, false, true))
    bench.circuit.chip.reset()
    await bench.until(() => cabinet.board().status === 'lost')
    await bench.until(() => cabinet.board().status === 'ready')
    await bench.pass(30)
    bench.button(2).tap(10)
    await bench.pass(20)
    expect(log.join()).toMatch(/restarted|stopped answering/)
    expect(bench.leds).toEqual([false, false, true])
    expect(presses).toHaveLength(1)
  })

  test('a pin that the board lacks is named', async () => {
    const leds = [{ pin: 'D8' }, { pin: 'D40' }, { pin: 'D10' }]
    const { cabinet } = bench.connect({ wiring: parseWiring({ version: 1, name: 'big', leds }) })
    await bench.until(() => cabinet.board().problem)
    expect(cabinet.board().problem.message).toContain('LED 2 on D40')
    await cabinet.close()
  })

  test('in Whack-a-Mole every bouncing press scores once', async () => {
    const { cabinet, presses } = await connectTo(bench)
    const { dispatcher, close } = openArcade({
      clock: bench.clock,
      cabinet,
      seed: 1,
      newId: () => 'id',
    })
    onTestFinished(close)
    await dispatcher.dispatch(OPERATOR, {
      type: 'start',
      game: 'whack-a-mole',
      options: { seconds: 5 },
    })
    await dispatcher.dispatch(OPERATOR, { type: 'next' })
    // A second one skips the countdown.
    await dispatcher.dispatch(OPERATOR, { type: 'next' })
    await bench.until(() => dispatcher.view(OPERATOR).game.phase === 'playing')
    for (let mole = 0; mole < 4; mole++) {
      await bench.until(() => bench.leds.includes(true))
      const hole = bench.leds.indexOf(true)
      await bench.pass(150)
      bench.button(hole + 1).tap(50, BOUNCE_MS)
      await bench.pass(80)
    }
    const [player] = dispatcher.view(OPERATOR).game.players
    expect(presses).toHaveLength(4)
    expect(player.score).toBe(4)
    expect(player.reactionsMs).toHaveLength(4)
    for (const reactionMs of player.reactionsMs) expect(Math.abs(reactionMs - 155)).toBeLessThan(6)
  })
})

test('either polarity, analog pins, and LEDs that share a port with a held button', async () => {
  const bench = new BenchBoard(
    parseWiring({
      version: 1,
      name: 'odd',
      buttons: [{ pin: 'D2' }, { pin: 'A2' }, { pin: 'D4', active: 'high', pullUp: false }],
      leds: [{ pin: 'D5' }, { pin: 'D7', active: 'low' }, { pin: 'A0' }],
    }),
  )
  const { cabinet, presses } = await connectTo(bench)
  for (const button of [1, 2, 3]) {
    bench.button(button).tap(60)
    await bench.pass(10)
  }
  cabinet.show(lit(true, false, true))
  await bench.pass(100)
  expect(bench.leds).toEqual([true, false, true])
  const pulledUp = ['D2', 'A2', 'D4'].map((pin) => bench.circuit.pin(pin).isPulledUp)
  expect(pulledUp).toEqual([true, true, false])
  expect(presses.map((press) => press.buttons)).toEqual([[1], [2], [3]])
})
