import { PinState } from 'avr8js'
import { describe, expect, test } from 'vitest'
import { boardFor, buildCircuit } from '../../../src-main/cabinet/emulator/circuit'
import { Expander } from '../../../src-main/cabinet/emulator/expander'
import { backpackFor, LcdModel } from '../../../src-main/cabinet/emulator/lcd'
import { MODELS } from '../../../src-main/cabinet/emulator/models'
import { builtInWiring } from '../../../src-main/cabinet/wiring/wiring'
import { usablePins } from '../../../src-main/protocol/wiring-pins'

const blank = (board = 'uno') =>
  buildCircuit(MODELS[board], ':00000001FF\n', builtInWiring(`${board}-cabinet`))

test.each(['uno', 'mega'])('the %s has each of its pins once', (board) => {
  const names = MODELS[board].ports.flatMap(({ pins }) => pins).filter(Boolean)
  expect(names.sort()).toEqual(['D0', 'D1', ...usablePins(board)].sort())
})

test('a wiring that names no board gets a Mega only if it needs one', () => {
  const unnamed = (name) => ({ ...builtInWiring(name), board: undefined })
  expect(boardFor(unnamed('uno-cabinet'))).toBe('uno')
  expect(boardFor(unnamed('mega-cabinet'))).toBe('mega')
})

test('three keys on the corners of a rectangle fake the fourth', () => {
  const { pin, keypad } = blank()
  const columns = ['A0', 'A1', 'A2'].map(pin)
  const lows = () => columns.map((column) => !column.readsHigh)
  for (const column of columns) column.drive(PinState.InputPullUp)
  pin('D6').drive(PinState.Low)
  keypad.set('4', true)
  keypad.set('2', true)
  expect(lows()).toEqual([true, false, false])
  keypad.set('1', true)
  expect(lows()).toEqual([true, true, false])
  pin('D6').drive(PinState.Input)
  expect(lows()).toEqual([false, false, false])
})

test('a motor needs its pin and the enable, and a reset lets go of an expander', () => {
  const { chip, pin, motors } = blank()
  pin('0x21:GPB0').drive(PinState.High)
  expect(motors[8].isTurning).toBe(false)
  pin('A3').drive(PinState.High)
  expect(motors.map((motor) => Number(motor.isTurning)).join('')).toBe('000000001')
  chip.reset()
  expect([motors[8].isTurning, pin('0x21:GPB0').output]).toEqual([false, null])
})

test('a buzzer sounds only while its pin keeps changing', () => {
  const { chip, pin, buzzer } = blank()
  for (let edge = 1; edge <= 10; edge++) {
    chip.at(edge / 2, () => pin('D11').drive(edge % 2 ? PinState.High : PinState.Low))
  }
  chip.runUntil(5.1)
  expect([buzzer.isSounding, buzzer.edges, Math.round(buzzer.hz)]).toEqual([true, 10, 1000])
  chip.runUntil(8)
  expect(buzzer.isSounding).toBe(false)
})

test('an MCP23017 starts as inputs, pulls up when told to, and drives only its outputs', () => {
  const expander = new Expander()
  const write = (...bytes) => {
    expander.begin()
    for (const byte of bytes) expander.write(byte)
  }
  expander.reset()
  write(0x14, 0x00, 0x03)
  expect(expander.pins[8].output).toBe(null)
  write(0x00, 0xff, 0xfe)
  write(0x0c, 0x07)
  expander.pins[1].hold('low')
  write(0x12)
  expect([expander.read(), expander.read()]).toEqual([0x05, 0x01])
  expect([expander.pins[8].output, expander.pins[9].output]).toEqual(['high', null])
})

describe('an HD44780 behind a backpack', () => {
  function started() {
    const time = { nowMs: 50 }
    const lcd = new LcdModel(time)
    const backpack = backpackFor(lcd)
    const nibble = (bits, rs = 0) => {
      for (const e of [4, 0]) backpack.write((bits << 4) | e | rs)
      time.nowMs += 0.1
    }
    const send = (byte, rs = 0, waitMs = 2) => {
      nibble(byte >> 4, rs)
      nibble(byte & 15, rs)
      time.nowMs += waitMs
    }
    const print = (text) => [...text].forEach((letter) => send(letter.charCodeAt(0), 1))
    for (const bits of [3, 3, 3, 2]) {
      nibble(bits)
      time.nowMs += 5
    }
    for (const byte of [0x28, 0x08, 0x01, 0x06, 0x0c]) send(byte)
    return { lcd, nibble, send, print, text: () => lcd.lines.map((line) => line.trimEnd()) }
  }

  test('shows 16 characters a row, without wrapping, and only while it is on', () => {
    const { lcd, send, print, text } = started()
    print('0123456789abcdefgh')
    send(0xc1)
    print('a\\~')
    expect([...text(), lcd.violations]).toEqual(['0123456789abcdef', ' a¥→', 0])
    send(0x08)
    expect(text()).toEqual(['', ''])
  })

  test('loses what comes while it is clearing', () => {
    const { lcd, send, print, text } = started()
    send(0x01, 0, 1)
    print('ab')
    expect([text()[0], lcd.violations]).toEqual(['b', 2])
  })

  test('is garbled by a stray nibble', () => {
    const { nibble, print, text } = started()
    nibble(4, 1)
    print('ab')
    expect(text()[0]).toBe('F▯')
  })
})
