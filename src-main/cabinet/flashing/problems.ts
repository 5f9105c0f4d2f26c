import { PRESS_RESET_MS } from '../../protocol/cabinet'
import type { Problem } from '../../protocol/refusals'
import type { BoardModel } from '../../protocol/wiring'
import { BOARDS } from './boards'

const INCOMPLETE = 'The board will not work until its firmware is installed again, which is safe.'
const UNTOUCHED = 'Nothing was written.'

const stateOf = (hasWritten: boolean) => (hasWritten ? INCOMPLETE : UNTOUCHED)

/** What can go wrong once the port is open. docs/guide/maker.md lists them. */
export const flashProblems = {
  noBootloader: (path: string): Problem => ({
    code: 'no-bootloader',
    message: `No bootloader answered on ${path} in ${PRESS_RESET_MS / 1000} seconds. ${UNTOUCHED} Check that it is an Uno, a Nano or a Mega 2560 with nothing on D0 or D1, then try again and press its reset button when asked.`,
  }),
  wrongModel: (path: string, named: BoardModel, found: BoardModel): Problem => ({
    code: 'wrong-chip',
    message: `Wrong chip: the board on ${path} has the signature of ${BOARDS[found].name}, not ${BOARDS[named].name}. ${UNTOUCHED} Choose the model "${found}", or check the port.`,
  }),
  unknownChip: (path: string, signature: Buffer): Problem => ({
    code: 'wrong-chip',
    message: `Wrong chip: the board on ${path} has the signature ${signature.toString('hex').toUpperCase()}, and our firmware is for the ATmega328P (Uno, Nano) and ATmega2560 (Mega). ${UNTOUCHED} With StandardFirmata from the Arduino IDE, its buttons and LEDs will work.`,
  }),
  mismatch: (path: string, address: number): Problem => ({
    code: 'verify-failed',
    message: `Verification failed: the board on ${path} holds something else than was written, at byte ${address}. Try again with another USB cable; if it fails at the same byte, the chip is worn out.`,
  }),
  interrupted: (path: string, hasWritten: boolean): Problem => ({
    code: 'interrupted',
    message: `Flashing was interrupted: the board on ${path} stopped answering or was unplugged. ${stateOf(hasWritten)} Check the cable, and try again.`,
  }),
  cancelled: (hasWritten: boolean): Problem => ({
    code: 'cancelled',
    message: `Flashing was cancelled. ${stateOf(hasWritten)}`,
  }),
}
