import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { stockHealth } from '../../../src-main/cabinet/drivers/stock/stock-parts'
import { builtInWiring, parseWiring } from '../../../src-main/cabinet/wiring/wiring'
import { BenchBoard } from '../../support/bench-board'
import { without } from '../../support/needs'

const WIRING = parseWiring({
  version: 1,
  name: 'direct',
  buttons: [{ pin: 'D2' }, { pin: 'D3' }, { pin: 'D4' }],
  leds: [{ pin: 'D8' }, { pin: 'D9' }, { pin: 'D10' }],
  switches: { pins: ['D5', 'D6', 'D7', 'D11', 'D12', 'D13', 'A0', 'A1', 'A2'] },
  lcd: { i2c: '0x27' },
})
const DARK = [false, false, false]
const FULL = ['Question 1 of 10', '7 x 8 = ?   0:29']

async function connectTo(bench, options) {
  const { cabinet, presses } = bench.connect(options)
  const switches = []
  cabinet.listen((event) => event.type === 'switches' && switches.push(event.closed))
  onTestFinished(async () => {
    await cabinet.close()
    await bench.pass(20)
    for (const each of [...bench.circuit.buttons, ...bench.circuit.switches]) each.set(false)
  })
  await bench.until(() => cabinet.board().status === 'ready')
  await bench.pass(100)
  return { cabinet, presses, switches }
}

describe('StandardFirmata with switches and an LCD', () => {
  let bench
  beforeEach(({ skip }) => {
    skip(...without('StandardFirmata'))
    bench ??= new BenchBoard(WIRING)
  })

  test('switches are told when ready, and once for each bouncing change', async () => {
    bench.circuit.switches[8].set(true)
    const { cabinet, switches } = await connectTo(bench)
    expect(cabinet.board()).toMatchObject({
      wired: ['buttons', 'leds', 'switches', 'lcd'],
      problem: null,
    })
    bench.circuit.switches[0].set(true, [1, 3, 6, 9])
    await bench.pass(60)
    bench.circuit.switches[8].set(false, [2, 5])
    await bench.pass(60)
    expect(switches).toEqual([[9], [1, 9], [1]])
  })

  test('the LCD is written, then only where it differs, and cleared on closing', async () => {
    const { cabinet } = await connectTo(bench)
    cabinet.show({ leds: DARK, lcd: FULL })
    await bench.pass(200)
    expect(bench.circuit.lcd.lines).toEqual(FULL)

    const sysex = []
    bench.toBoard = (bytes) => (bytes[0] === 0xf0 && sysex.push(...bytes), bytes)
    cabinet.show({ leds: DARK, lcd: [FULL[0], '7 x 8 = ?   0:28'] })
    await bench.pass(50)
    expect(bench.circuit.lcd.lines[1]).toBe('7 x 8 = ?   0:28')
    expect(sysex).toHaveLength(21)

    await cabinet.close()
    await bench.pass(20)
    expect(bench.circuit.lcd.lines.join('').trim()).toBe('')
  })

  test('an LED does not wait for a screen of text', async () => {
    const { cabinet } = await connectTo(bench)
    cabinet.show({ leds: DARK, lcd: FULL })
    cabinet.show({ leds: [true, false, false], lcd: FULL })
    await bench.pass(7)
    expect(bench.leds).toEqual([true, false, false])
    expect(bench.circuit.lcd.lines).not.toEqual(FULL)
  })

  test('an LCD at another address is not wired, and is reported', async () => {
    const { cabinet } = await connectTo(bench, { wiring: { ...WIRING, lcd: { i2c: '0x3F' } } })
    expect(cabinet.board().wired).toEqual(['buttons', 'leds', 'switches'])
    expect(cabinet.board().problem.message).toContain('does not answer at 0x3F')
  })

  test('probing finds a held button, presses nothing, and gives the wiring back', async () => {
    const { cabinet, presses } = await connectTo(bench)
    cabinet.show({ leds: [false, true, false], lcd: FULL })
    const levels = []
    const undo = cabinet.driver.probe(['D2', 'D3', 'D9', 'A3'], (high) => levels.push(high))
    await bench.pass(60)
    expect(levels.at(-1)).toEqual(expect.arrayContaining(['D2', 'D3', 'A3']))
    bench.button(2).set(true)
    await bench.pass(30)
    expect(levels.at(-1)).not.toContain('D3')
    undo()
    await bench.pass(200)
    bench.button(1).tap(10)
    await bench.pass(30)
    expect(cabinet.driver.inspect()).toEqual({
      model: 'uno',
      ourFirmware: false,
      buttonsDown: [false, true, false],
      keysDown: [],
    })
    expect(presses.map(({ buttons }) => buttons)).toEqual([[1]])
    expect(bench.leds).toEqual([false, true, false])
    expect(bench.circuit.lcd.lines).toEqual(FULL)
    expect(cabinet.board().problem).toBeNull()
  })
})

test('the whole cabinet names what is missing, and its motors are held off', async ({ skip }) => {
  skip(...without('StandardFirmata'))
  const bench = new BenchBoard(builtInWiring('uno-cabinet'))
  const { cabinet } = await connectTo(bench)
  const { wired, problem } = cabinet.board()
  expect(wired).toEqual(['buttons', 'leds', 'lcd'])
  expect(problem.code).toBe('needs-firmware')
  expect(problem.message).toMatch(/buzzer, keypad, switches and motors\..*Cabinet screen.*flash/)
  cabinet.runMotor(1, 500)
  cabinet.driver.probe(['A2', 'A3'], () => undefined)
  await bench.pass(50)
  expect(bench.circuit.pin('A2').isPulledUp).toBe(true)
  expect(bench.circuit.pin('A3').output).toBe('low')
})

test('a board that cannot be flashed is told what will work instead', () => {
  const board = { firmware: 'StandardFirmata', model: null, lcdAnswers: true }
  const { message } = stockHealth(builtInWiring('uno-cabinet'), board).problem
  expect(message).toMatch(/LEDs, buttons, switches wired directly to pins and an I2C LCD will work/)
  expect(message).not.toContain('flash')
})
