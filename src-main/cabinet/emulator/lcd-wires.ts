import type { I2cDevice } from './i2c'
import type { LcdModel } from './lcd'
import type { Pin } from './pins'

/** A PCF8574 with RS, RW and E on P0 to P2, and the data on P4 to P7. Its pins start high. */
export function backpackFor(lcd: LcdModel): I2cDevice {
  let levels = 0xff
  const write = (byte: number) => {
    levels = byte
    lcd.setInputs({ rs: !!(byte & 1), rw: !!(byte & 2), e: !!(byte & 4), nibble: byte >> 4 })
  }
  write(levels)
  return { write, read: () => levels }
}

/** Straight to the board, with RW tied to ground. */
export function wireInParallel(lcd: LcdModel, rs: Pin, e: Pin, data: Pin[]): void {
  const isHigh = (pin: Pin) => pin.output === 'high'
  const follow = () => {
    const nibble = data.reduce((bits, pin, bit) => bits | (Number(isHigh(pin)) << bit), 0)
    lcd.setInputs({ rs: isHigh(rs), rw: false, e: isHigh(e), nibble })
  }
  for (const pin of [rs, e, ...data]) pin.onChange(follow)
}
