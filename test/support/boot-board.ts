import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { BOOTLOADERS } from '../../scripts/lib/test-programs.js'
import { buildCircuit } from '../../src-main/cabinet/emulator/circuit'
import { MEGA, UNO } from '../../src-main/cabinet/emulator/models'
import { builtInWiring } from '../../src-main/cabinet/wiring/wiring'
import { allowSelfProgramming } from './self-programming'
import intelHex from 'intel-hex'

const KINDS = {
  optiboot: [UNO, 128, 0x7e00, 'optiboot/optiboot_atmega328.hex'],
  'old Nano': [UNO, 128, 0x7800, 'atmega/ATmegaBOOT_168_atmega328.hex'],
  Mega: [MEGA, 256, 0x3e000, 'stk500v2/stk500boot_v2_mega2560.hex'],
}

/** `sleep`, then back to it, with sleeping allowed: a sketch that costs the emulator nothing. */
const IDLE_SKETCH = [0xe001, 0xbf03, 0x9588, 0xcffe]
/** Stands for the rest of an earlier sketch, so that a page that is not erased shows. */
const OLD_WORD = 0x5a5a

/** An emulated board with a real bootloader, running `hex` or else an idle sketch. */
export function bootCircuit(kind, hex?) {
  const [model, pageBytes, bootAddress, file] = KINDS[kind]
  const circuit = buildCircuit(model, hex ?? ':00000001FF\n', builtInWiring())
  const { chip } = circuit
  if (!hex) chip.flash.fill(OLD_WORD, 0, bootAddress / 2).set(IDLE_SKETCH)
  const flash = Buffer.from(chip.flash.buffer)
  const bootloader = intelHex.parse(readFileSync(join(BOOTLOADERS, file), 'utf8')).data
  flash.set(bootloader.subarray(bootAddress), bootAddress)
  chip.startAddress = bootAddress
  allowSelfProgramming(chip, pageBytes)

  const before = Buffer.from(flash)
  return {
    ...circuit,
    flash,
    before,
    /** The whole flash as it should be afterwards: the image in whole pages, and the rest untouched. */
    flashedWith(imageHex) {
      const image = intelHex.parse(imageHex).data
      const expected = Buffer.from(before)
      expected.fill(0xff, 0, Math.ceil(image.length / pageBytes) * pageBytes).set(image)
      return expected
    },
  }
}
