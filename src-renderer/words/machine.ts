import type { BoardView, Part } from '../../src-main/protocol/parts'

export const panel = {
  title: 'Live panel',
  parts: {
    leds: 'LEDs',
    buttons: 'Buttons',
    switches: 'Switches',
    motors: 'Motors',
    keypad: 'Keypad',
    buzzer: 'Buzzer',
    lcd: 'LCD',
  } satisfies Record<Part, string>,
  wired: 'wired',
  led: (n: number, lit: boolean): string => `LED ${n} ${lit ? 'on' : 'off'}`,
  button: (n: number): string => `Button ${n}`,
  switch: (n: number): string => `Switch ${n}`,
  motor: (n: number, spinning: boolean): string => `Motor ${n} ${spinning ? 'spinning' : 'still'}`,
  key: (face: string): string => `Keypad ${face}`,
  buzzer: (sounding: boolean): string => (sounding ? 'Buzzer sounding' : 'Buzzer quiet'),
}

function on(port: string | null) {
  if (port === 'emulated') return ' (emulated)'
  return port ? ` on ${port}` : ''
}

export const board: Record<BoardView['status'], (board: BoardView) => string> = {
  none: () => 'No board: play with the keyboard or by touch.',
  connecting: ({ port }) => `Looking for the board${on(port)}…`,
  ready: ({ port, firmware }) =>
    `Board connected${on(port)}${firmware ? `, running ${firmware}` : ''}.`,
  lost: ({ port }) => `Lost the board${on(port)}.`,
}

const OPEN_THE_ADDRESS = 'Open the whole address that the arcade printed, with its #token= part.'

export const connection = {
  connecting: {
    title: 'Looking for the arcade…',
    advice:
      'It is not answering. If it was stopped, start it again and open the address it prints.',
  },
  'no-token': { title: 'This address has no token', advice: OPEN_THE_ADDRESS },
  unauthorized: { title: 'This token is wrong or out of date', advice: OPEN_THE_ADDRESS },
}
