import { expect, test } from 'vitest'
import { cabinetRig } from '../support/cabinet-rig'

/** Notes each spell for which a motor turns. */
function spellsOf(motor) {
  const spellsMs = []
  let onMs = 0
  motor.onChange = () => {
    if (motor.isTurning) onMs = motor.changedMs
    else spellsMs.push(motor.changedMs - onMs)
  }
  return spellsMs
}

test('a host that never stops asking gets 1.5 s at a time, and a third of the time in the end', async () => {
  const { board, circuit, cabinet } = await cabinetRig()
  const spellsMs = spellsOf(circuit.motors[0])
  for (let asks = 0; asks < 120; asks++) {
    cabinet.runMotor(1, 16_000)
    await board.pass(100)
  }
  expect(Math.max(...spellsMs)).toBeGreaterThan(1450)
  expect(Math.max(...spellsMs)).toBeLessThan(1510)
  // The four seconds in hand from cold are worth 2.7 s beyond that third.
  expect(spellsMs.reduce((sum, ms) => sum + ms)).toBeLessThan(12_000 / 3 + 2700)
})

test('no more than three motors turn at once: a fourth stops the oldest', async () => {
  const { board, cabinet, turning } = await cabinetRig()
  for (const block of [9, 2, 7, 4, 1]) {
    cabinet.runMotor(block, 1000)
    await board.pass(20)
  }
  expect(turning()).toEqual([1, 4, 7])
})

test('a tone ends after two seconds, whatever was asked', async () => {
  const { board, circuit, cabinet } = await cabinetRig('starter')
  cabinet.playTone({ hz: 1000, forMs: 16_000 })
  await board.pass(1950)
  expect(circuit.buzzer.isSounding).toBe(true)
  await board.pass(150)
  expect([circuit.buzzer.isSounding, circuit.pin('D11').output]).toEqual([false, 'low'])
})

test('a hung main loop lets go of the motors and starts again', async () => {
  const { board, circuit, cabinet, log, ready, turning } = await cabinetRig()
  cabinet.runMotor(3, 1500)
  await board.pass(30)
  // Each SLEEP becomes a jump to itself.
  const { flash } = circuit.chip
  const sleeps = [...flash.keys()].filter((at) => flash[at] === 0x9588)
  for (const at of sleeps) flash[at] = 0xcfff
  await board.pass(100)
  expect(turning()).toEqual([3])
  await board.until(() => turning().length === 0, 400)
  for (const at of sleeps) flash[at] = 0x9588
  await board.until(() => log.some((line) => line.includes('restarted')))
  await ready()
})

test('probing finds the pin of a button, and the wiring comes back after it', async () => {
  const { board, cabinet, presses } = await cabinetRig('starter')
  let high
  const stop = cabinet.driver.probe(['D5', 'D3', 'A0'], (pins) => (high = pins))
  await board.pass(60)
  expect(high).toEqual(['D5', 'D3', 'A0'])
  board.button(2).tap(100)
  await board.pass(60)
  expect(high).toEqual(['D5', 'A0'])
  stop()
  await board.pass(500)
  board.button(2).tap(40)
  await board.pass(20)
  expect(presses).toMatchObject([{ buttons: [2] }])
})
