import type { CPU } from 'avr8js'
import type { Chip } from '../../src-main/cabinet/emulator/chip'

const SPMCSR = 0x57
const RAMPZ = 0x5b
const Z = 30
/** SPMCSR's low bits say what an SPM is to do. */
const OPERATION = 0x3f
const FILL = 0x01
const ERASE = 0x03
const WRITE = 0x05
const ERASED = 0xffff

/** Lets a bootloader write the flash with SPM. It takes no time, where a real page takes 9 ms. */
export function allowSelfProgramming(chip: Chip, pageBytes: number): void {
  const pageWords = pageBytes / 2
  const buffer = new Uint16Array(pageWords).fill(ERASED)

  chip.onSpm = (cpu: CPU) => {
    const { dataView } = cpu
    const address = (dataView.getUint8(RAMPZ) << 16) | dataView.getUint16(Z, true)
    const word = (address % chip.model.flashBytes) >> 1
    const first = word - (word % pageWords)
    const page = chip.flash.subarray(first, first + pageWords)
    const operation = dataView.getUint8(SPMCSR) & OPERATION
    if (operation === FILL) buffer[word - first] = dataView.getUint16(0, true)
    if (operation === ERASE) page.fill(ERASED)
    if (operation === WRITE) {
      // Writing can only clear bits, so a page that was not erased comes out wrong.
      page.set(buffer.map((value, index) => value & (page[index] ?? ERASED)))
      buffer.fill(ERASED)
    }
    dataView.setUint8(SPMCSR, 0)
  }
}
