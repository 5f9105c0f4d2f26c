import { STUCK_AFTER_MS } from '../../src-main/protocol/cabinet'
import type { BoardModel } from '../../src-main/protocol/wiring'

const list = (items: (string | number)[]): string =>
  new Intl.ListFormat('en-GB').format(items.map(String))

const MODELS: Record<BoardModel, string> = { uno: 'Uno', nano: 'Nano', mega: 'Mega' }

const board = {
  ports: 'Which board?',
  auto: { name: 'Find it for me', note: 'Any Arduino on USB' },
  emulated: { name: 'Emulated board', note: 'No hardware; until you quit' },
  none: { name: 'No board', note: 'Keyboard and touch only' },
  kinds: { arduino: 'Arduino', bridge: 'USB serial adapter', other: 'Serial port' },
  lookAgain: 'Look again',
  status: { none: 'No board', connecting: 'Connecting…', ready: 'Connected', lost: 'Board lost' },
  works: 'set up',
  missing: 'missing',
  notWired: 'not in wiring',
  advice: {
    none: 'Every game plays without a board. Plug an Arduino in, or try the emulated one.',
    waiting: 'A board takes a few seconds to wake up.',
    emulated: 'Our firmware is running on an emulated chip. The panel below works its contacts.',
    ours: 'This board runs our firmware: presses are timed on the board, and motors stop by themselves.',
    other: (missing: string[]): string =>
      `${missing.length > 0 ? `This firmware leaves out: ${list(missing)}. ` : ''}Ours works every part, and times presses on the board.`,
    cannotFlash: (working: string[]): string =>
      `Our firmware runs only on an Uno, a Nano or a Mega 2560. With StandardFirmata, any board can work LEDs, buttons, directly wired switches and an I2C LCD.${working.length > 0 ? ` Working now: ${list(working)}.` : ''}`,
    unknown:
      'If it is an Uno, a Nano or a Mega 2560, install our firmware. Any other board needs StandardFirmata, which works LEDs, buttons, directly wired switches and an I2C LCD.',
  },
}

const flash = {
  install: 'Install firmware',
  again: 'Install again',
  warning: (port: string): string =>
    `This erases the sketch that is now on the board at ${port}. Keep its source if you want it back.`,
  confirm: 'Erase and install',
  stages: {
    connecting: 'Calling the bootloader…',
    'press-reset': 'Press the board’s reset button now, and again every few seconds.',
    writing: 'Writing. Leave the board plugged in.',
    verifying: 'Reading it back to check…',
  },
  done: (model: BoardModel): string => `Installed and verified on the ${MODELS[model]}.`,
  retry: 'Try again',
}

const wiring = {
  choose: 'Wiring',
  name: (name: string): string => (name === 'own' ? 'My own' : name),
  ownName: 'my-cabinet',
  openFile: 'Open file',
  saveFile: 'Save file',
  notJson: (file: string): string => `${file} is not a wiring file: it must hold a JSON object.`,
  tooLarge: (file: string): string => `${file} is too large to be a wiring file.`,
  picture: 'Wiring picture',
  enlarge: 'Enlarge',
  zoom: { in: 'Zoom in', out: 'Show it whole' },
  parts: 'Parts list',
  pins: 'Pins',
  board: 'Board',
  models: MODELS,
  anyBoard: 'Any',
  add: 'Add this part',
  remove: 'Leave out',
  absent: 'This wiring does not have it.',
  notApplied: 'Not applied.',
  undo: 'Undo',
  pinOf: (label: string, pin: string): string => `${label}: ${pin}`,
  pick: (label: string): string => `${label}: where is it?`,
  onBoard: 'Board',
  taken: 'in use',
  free: 'free',
  closesTo: { low: 'Closes to GND', high: 'Closes to 5 V' },
  litWhen: { low: 'Lit when low', high: 'Lit when high' },
  lcd: { backpack: 'Use a backpack', parallel: 'Use six pins' },
  slots: {
    button: (n: number): string => `Button ${n}`,
    led: (n: number): string => `LED ${n}`,
    row: (n: number): string => `Row ${n}`,
    column: (n: number): string => `Column ${n}`,
    switch: (n: number): string => `Switch ${n}`,
    motor: (n: number): string => `Motor ${n}`,
    data: (n: number): string => `DB${n + 3}`,
    buzzer: 'Buzzer',
    enable: 'Enable',
    address: 'Address',
    rs: 'RS',
    e: 'E',
  },
}

const find = {
  start: 'Find by pressing',
  title: (button: number): string => `Find button ${button}`,
  settling: 'Let go of every button.',
  press: (button: number): string => `Press button ${button} now.`,
  release: 'Now let it go.',
  found: (button: number, pin: string, active: 'low' | 'high'): string =>
    `Button ${button} is on ${pin}, and closes to ${active === 'low' ? 'GND' : '5 V'}.`,
  pressEmulated: 'Press the emulated button',
}

const test = {
  noBoard: 'Nothing to test yet. Connect a board, or choose the emulated one on the Board tab.',
  hint: 'Work every button, key and switch on the cabinet. Here they start no game.',
  stuck: (buttons: number[]): string =>
    `Stuck: button ${list(buttons)}, down for over ${STUCK_AFTER_MS / 1000} s. Check for a short, or the wrong polarity.`,
  inputs: 'Inputs',
  outputs: 'Outputs',
  untried: (count: number): string => (count > 0 ? `${count} never used` : 'All work'),
  states: { down: 'down', closed: 'closed', stuck: 'stuck', used: 'works', unused: 'not yet' },
  state: (name: string, state: string): string => `${name}: ${state}`,
  try: (name: string): string => `Try ${name}`,
  enabled: (block: number): string => `Motor ${block} enabled`,
  on: 'On',
  off: 'Off',
  motorHint: 'Motors: a number runs one; Off disables it in games too.',
}

export const cabinet = {
  title: 'Cabinet',
  open: 'Set up the cabinet',
  tabs: { board: 'Board', wiring: 'Wiring', test: 'Test' },
  close: 'Close',
  cancel: 'Cancel',
  board,
  flash,
  wiring,
  find,
  test,
}
