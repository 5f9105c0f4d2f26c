import type { Problem } from '../../protocol/refusals'

const INSTALL =
  'Install the firmware from the Cabinet screen or with "flash", or upload StandardFirmata'

/** What can be wrong with a board, with cause and cure. docs/guide/maker.md lists them. */
export const problems = {
  missing: (path: string): Problem => ({
    code: 'missing',
    message: `There is no port at ${path}. Plug the board in, or check the path given to --board.`,
  }),
  busy: (path: string): Problem => ({
    code: 'busy',
    message: `${path} is busy: another program is using it. Close that program, such as the Arduino IDE's Serial Monitor.`,
  }),
  forbidden: (path: string): Problem => ({
    code: 'forbidden',
    message: `You do not have permission to open ${path}. On Linux, run "sudo usermod -aG dialout $USER", then log out and in again.`,
  }),
  cannotOpen: (path: string, cause: string): Problem => ({
    code: 'cannot-open',
    message: `${path} cannot be opened as a serial port (${cause}). Check that it is the board's port, then plug the board in again.`,
  }),
  cannotSearch: (cause: string): Problem => ({
    code: 'cannot-search',
    message: `The USB ports cannot be searched (${cause}). To use a board, name its port with --board=PATH.`,
  }),
  silent: (path: string): Problem => ({
    code: 'silent',
    message: `The board on ${path} does not answer. ${INSTALL}.`,
  }),
  notFirmata: (path: string): Problem => ({
    code: 'not-firmata',
    message: `${path} sends noise, or runs a sketch that is not Firmata at 57600 baud. ${INSTALL}.`,
  }),
  noise: (path: string): Problem => ({
    code: 'noise',
    message: `There is noise on ${path}, so some presses may be ignored. Try a shorter USB cable, away from motors.`,
  }),
  unplugged: (path: string): Problem => ({
    code: 'unplugged',
    message: `The board on ${path} was unplugged. Plug it in again.`,
  }),
  stopped: (path: string): Problem => ({
    code: 'stopped',
    message: `The board on ${path} has stopped answering. If it does not come back, check its cable and press its reset button.`,
  }),
  restarted: (path: string): Problem => ({
    code: 'restarted',
    message: `The board on ${path} restarted. If that keeps happening, check its power and look for a short circuit.`,
  }),
  noSuchPin: (part: string, pin: string): Problem => ({
    code: 'no-such-pin',
    message: `The wiring puts ${part} on ${pin}, which this board cannot use for it. Choose a wiring made for this board.`,
  }),
  internal: (cause: string): Problem => ({
    code: 'internal',
    message: `The board's software failed (${cause}). Install Breadboard Arcade again.`,
  }),
}

/** The first line of what was thrown, to quote in a message. */
export function causeOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error)
  return text.replace(/^Error:? /, '').replace(/\n.*/s, '')
}
