import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { describe, expect, test, vi } from 'vitest'
import { START_SYSEX } from '../../../../src-main/cabinet/drivers/firmata'
import { Expander } from '../../../../src-main/cabinet/emulator/expander'
import { Dice, seedDice } from '../../../../src-main/common/dice'
import { cabinetRig } from '../../../support/cabinet-rig'
import { sweep } from '../../../support/slow'

function noise(dice, count) {
  return Array.from({ length: count }, () => dice.between(0, 255))
}

describe.each(['uno-cabinet', 'mega-cabinet'])('on the %s', (wiring) => {
  async function running() {
    const rigged = await cabinetRig(wiring)
    rigged.cabinet.runMotor(4, 1500)
    await rigged.board.pass(30)
    expect(rigged.turning()).toEqual([4])
    return rigged
  }

  test('a dead host leaves everything off within 500 ms', async () => {
    const { board, circuit, cabinet, turning, lcd } = await running()
    cabinet.playTone({ hz: 440, forMs: 2000 })
    cabinet.show({ leds: [true, true, true], lcd: ['', ''] })
    await board.pass(70)
    expect([circuit.buzzer.isSounding, ...board.leds]).not.toContain(false)
    board.toBoard = () => []
    await board.pass(490)
    expect([turning(), circuit.pin('A3').output]).toEqual([[], 'low'])
    expect([circuit.buzzer.isSounding, ...board.leds]).not.toContain(true)
    expect(lcd()[0]).toBe('Waiting for the')
  })

  test('a stuck bus stops the motor within 500 ms, is reported, and recovers', async () => {
    const { board, circuit, cabinet, arcade, presses, turning, lcd } = await running()
    circuit.i2c.stick(true)
    await board.pass(490)
    expect([turning(), circuit.pin('A3').output]).toEqual([[], 'low'])
    expect(arcade.view.board).toMatchObject({ status: 'ready', problem: { code: 'bus-stuck' } })
    cabinet.runMotor(5, 1000)
    board.button(1).tap(40)
    await board.pass(100)
    expect([turning(), presses.length]).toEqual([[], 1])

    circuit.i2c.stick(false)
    await board.until(() => arcade.view.board.problem === null)
    cabinet.runMotor(6, 1000)
    await board.pass(200)
    expect(turning()).toEqual([6])
    expect(lcd()).toEqual(arcade.view.panel.lcd)
  })

  test('random bytes in either direction score no point and start no motor', async () => {
    const { board, circuit, arcade, presses, play, keys } = await cabinetRig(wiring)
    const dice = new Dice(seedDice(7))
    let turns = 0
    for (const motor of circuit.motors) motor.onChange = () => turns++
    await play('whack-a-mole', { penalties: false })
    for (let round = 0; round < 150; round++) {
      board.inject(noise(dice, 400))
      circuit.uart.write(Uint8Array.from(noise(dice, 80)))
      await board.pass(20)
    }
    // These would start a motor on plain Firmata: D40 and A3 as outputs, and high.
    const enable = wiring === 'uno-cabinet' ? 17 : 57
    circuit.uart.write(Uint8Array.of(0xf4, 40, 1, 0xf4, enable, 1, 0xf5, 40, 1, 0xf5, enable, 1))
    await board.pass(100)
    expect([arcade.player.score, presses.length, turns]).toEqual([0, 0, 0])
    expect(circuit.pin('A3').output).toBe('low')
    expect(arcade.view.board.problem.code).toBe('noise')
    await arcade.start('rat-maze')
    await keys('12')
    expect(arcade.player.path).toEqual([1, 2])
  })
})

test('a spoilt message is made good, in either direction', async () => {
  const { board, arcade, play, mole, lcd } = await cabinetRig()
  const spoilOnce = (type) => {
    let spoilt = false
    return (bytes) => {
      const at = bytes.findIndex((byte, index) => byte === 0xf0 && bytes[index + 3] === type)
      if (at < 0 || spoilt) return bytes
      spoilt = true
      return [...bytes].with(at + 3, type ^ 0x10)
    }
  }
  board.toBoard = spoilOnce(0x04)
  await play('whack-a-mole')
  const hole = await mole()
  expect(arcade.game.detail.mole).toEqual({ serial: 1, hole })
  await board.pass(200)
  // The first copy of the press goes missing altogether.
  board.toHost = () => []
  board.toBoard = spoilOnce(0x07)
  board.button(hole).tap(40)
  await board.pass(4)
  board.toHost = (bytes) => bytes
  await board.pass(300)
  expect(lcd()[0]).toMatch(/^Score +1$/)
})

test.each([
  ['is unplugged', (board) => board.unplug(), (board) => (board.isPluggedIn = true)],
  ['resets', (board) => board.circuit.chip.reset(), () => undefined],
  [
    'falls silent',
    (board) => (board.toHost = () => []),
    (board) => (board.toHost = (bytes) => bytes),
  ],
])('a turn pauses when the board %s, and a button resumes it', async (_, harm, mend) => {
  const { board, arcade, play, phase, ready, lcd, mole } = await cabinetRig()
  await play('whack-a-mole')
  harm(board)
  await phase('paused')
  mend(board)
  await ready()
  await board.pass(100)
  expect(lcd()[0]).toBe('Paused')
  board.button(2).tap(40)
  await phase('playing')
  expect(await mole()).toBe(arcade.game.detail.mole.hole)
})

test('a wiring that is lost on the way is sent again, so the old one never drives a motor', async () => {
  const { board, cabinet, turning } = await cabinetRig('mega-cabinet')
  await cabinet.close()
  const { motors } = board.wiring
  const wiring = { ...board.wiring, motors: { ...motors, pins: motors.pins.toReversed() } }
  let wirings = 0
  board.toBoard = (bytes) =>
    bytes[0] === 0xf0 && bytes[3] === 0x02 && ++wirings === 1 ? [] : bytes
  const second = board.connect({ wiring }).cabinet
  await board.until(() => second.board().status === 'ready')
  second.runMotor(1, 500)
  await board.pass(30)
  expect(turning()).toEqual([9])
})

test('a spike on a button wire is no press, and does not spoil the next', async () => {
  const { board, presses } = await cabinetRig('starter')
  board.button(1).tap(0.05)
  await board.pass(15)
  expect(presses).toEqual([])
  board.button(1).tap(30)
  await board.pass(15)
  expect(presses).toHaveLength(1)
})

test('an LCD that a stray pulse has put out of step comes right again', async () => {
  const { board, circuit, arcade, lcd } = await cabinetRig()
  await board.pass(100)
  for (const e of [true, false]) circuit.lcd.setInputs({ rs: false, rw: false, e, nibble: 0 })
  await arcade.start('rat-maze')
  await board.pass(100)
  expect(lcd()).not.toEqual(arcade.view.panel.lcd)
  await board.pass(3100)
  expect(lcd()).toEqual(arcade.view.panel.lcd)
})

test('an expander that a dip in its supply resets closes no switch', async () => {
  const made = vi.spyOn(Expander.prototype, 'reset')
  const { board, cabinet } = await cabinetRig()
  const expanders = new Set(made.mock.contexts)
  expect(expanders.size).toBe(2)
  const changes = []
  cabinet.listen((event) => event.type === 'switches' && changes.push(event))
  for (let dips = 0; dips < 3; dips++) {
    for (const expander of expanders) expander.reset()
    await board.pass(270)
  }
  expect(changes).toEqual([])
})

test('a mole is lit again after the host has stalled', async () => {
  const { board, play, mole, lcd } = await cabinetRig()
  await play('whack-a-mole', { windowMs: 3000 })
  const hole = await mole()
  board.toBoard = () => []
  await board.until(() => !board.leds.includes(true))
  board.toBoard = (bytes) => bytes
  await board.pass(250)
  expect([board.leds[hole - 1], lcd()[0].slice(0, 5)]).toEqual([true, 'Score'])
})

test('a board that answers its polls gets no heartbeat, and one that stops is lost', async () => {
  const { board, cabinet } = await cabinetRig()
  const firstBytes = new Set()
  board.toBoard = (bytes) => (firstBytes.add(bytes[0]), bytes)
  await board.pass(2500)
  expect([cabinet.board().status, [...firstBytes]]).toEqual(['ready', [START_SYSEX]])
  board.toHost = () => []
  await board.pass(2300)
  expect(cabinet.board()).toMatchObject({ status: 'lost', problem: { code: 'stopped' } })
})

test('a part that does not answer is named, and the rest plays on', async () => {
  const { board, circuit, arcade } = await cabinetRig()
  circuit.i2c.unplug(0x20)
  await board.until(() => arcade.view.board.problem)
  expect(arcade.view.board.problem.message).toMatch(/switches' expander at 0x20/)
  expect(arcade.view.board.wired).not.toContain('switches')
  expect(arcade.view.board.wired).toContain('motors')
  circuit.switches[8].set(true)
  circuit.i2c.plug(0x20)
  await board.until(() => arcade.view.panel.switches[8])
  expect(arcade.view.board.problem).toBeNull()
})

const REPLUGS = sweep({ sample: 20, whole: 200 })

test(`${REPLUGS} replugs leave no driver, timer, listener or handle behind`, async () => {
  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc')
  const { board, cabinet, ready } = await cabinetRig('starter')
  const drivers = []
  const census = () => ({
    timers: board.clock.pendingTimers,
    listeners: process.eventNames().map((name) => process.listenerCount(name)),
    handles: process.getActiveResourcesInfo().filter((kind) => !/Timeout|Immediate/.test(kind)),
  })
  const before = census()
  for (let replugs = 0; replugs < REPLUGS; replugs++) {
    drivers.push(new WeakRef(cabinet.driver))
    board.unplug()
    await board.pass(10)
    board.isPluggedIn = true
    await ready()
  }
  const alive = () => {
    collect()
    return drivers.filter((driver) => driver.deref()).length
  }
  await expect.poll(alive).toBe(0)
  expect(census()).toEqual(before)
}, 120_000)
