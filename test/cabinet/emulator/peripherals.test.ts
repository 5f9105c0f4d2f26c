import { expect, test } from 'vitest'
import { buildCircuit } from '../../../src-main/cabinet/emulator/circuit'
import { UNO } from '../../../src-main/cabinet/emulator/models'
import { builtInWiring } from '../../../src-main/cabinet/wiring/wiring'

const JUMP_TO_ITSELF = 0xcfff
const [MCUSR, WDTCSR, TIFR1, TCCR1B, OCR1A] = [0x54, 0x60, 0x36, 0x81, 0x88]
const [TWBR, TWSR, TWDR, TWCR] = [0xb8, 0xb9, 0xbb, 0xbc]
const [UCSRA, UCSRB, UBRRL, UDR] = [0xc0, 0xc1, 0xc4, 0xc6]

/** An Uno that runs an empty loop, while the test works its registers. */
function idleUno(options = {}) {
  const circuit = buildCircuit(UNO, ':00000001FF\n', builtInWiring('uno-cabinet'), options)
  const { chip } = circuit
  let cpu
  chip.flash[0] = JUMP_TO_ITSELF
  chip.attach((fresh) => (cpu = fresh))
  return {
    ...circuit,
    read: (register) => cpu.readData(register),
    write: (register, ...values) => values.forEach((value) => cpu.writeData(register, value)),
    pass: (ms) => chip.runUntil(chip.nowMs + ms),
  }
}

test.each([
  [0, 1],
  [0.005, 0.995],
])('with a clock error of %d, a 1 ms timer matches after %d ms', (clockError, dueMs) => {
  const { read, write, pass } = idleUno({ clockError })
  write(OCR1A, 249)
  write(TCCR1B, 0x0b)
  pass(dueMs - 0.001)
  expect(read(TIFR1) & 2).toBe(0)
  pass(0.002)
  expect(read(TIFR1) & 2).toBe(2)
})

test('the watchdog resets the chip, says so, and then stays on', () => {
  const { chip, read, write, pass } = idleUno()
  write(MCUSR, 0)
  write(WDTCSR, 0x18, 0x09)
  pass(31)
  expect(read(MCUSR)).toBe(0)
  pass(2)
  expect([read(MCUSR), read(WDTCSR)]).toEqual([0x08, 0x08])
  write(MCUSR, 0)
  chip.reset()
  expect([read(MCUSR), read(WDTCSR)]).toEqual([0x02, 0])
})

test('an I2C byte takes 90 µs, for ever on a stuck bus, and needs a device to be answered', () => {
  const { i2c, read, write, pass } = idleUno()
  const call = (address) => {
    write(TWCR, 0, 0xa4)
    pass(0.02)
    write(TWDR, address << 1)
    write(TWCR, 0x84)
  }
  const statusAfter = (ms) => {
    pass(ms)
    return read(TWCR) & 0x80 ? read(TWSR) : 'busy'
  }
  write(TWBR, 72)
  call(0x20)
  expect([statusAfter(0.089), statusAfter(0.002)]).toEqual(['busy', 0x18])
  i2c.unplug(0x20)
  call(0x20)
  expect(statusAfter(0.1)).toBe(0x20)
  call(0x21)
  i2c.stick(true)
  expect(statusAfter(5)).toBe('busy')
  i2c.stick(false)
  expect(statusAfter(0.1)).toBe(0x18)
})

test.each([
  [57_600, true],
  [115_200, false],
])('a chip set for 57,600 baud and a host at %d understand each other: %s', (baud, understood) => {
  const { uart, read, write, pass } = idleUno()
  write(UBRRL, 16)
  write(UCSRB, 0x18)
  uart.baud = baud
  uart.write(Uint8Array.of(0x30))
  write(UDR, 0x14)
  pass(1)
  // Sending rewrites this register, which must not lose a byte that is waiting.
  write(UCSRB, 0x18)
  expect(Boolean(read(UCSRA) & 0x80) && read(UDR) === 0x30).toBe(understood)
  expect(uart.read()[0] === 0x14).toBe(understood)
})
