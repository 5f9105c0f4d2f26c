import type { PadTurn, RaceFormat } from '../../src-main/protocol/pads'

/** On a pupil's own screen. */
export const pad = {
  whoAreYou: 'Who are you?',
  typeName: 'Type your name',
  notListed: 'Find or type your name',
  go: 'Go',
  hello: (name: string): string => `Hi, ${name}!`,
  wait: 'You’re in. Watch the big screen.',
  getReady: 'Get ready!',
  paused: 'Paused',
  score: 'Score',
  sending: 'Sending…',
  endings: { won: 'You win!', draw: 'A draw!', lost: 'Well played!' } satisfies Record<
    NonNullable<PadTurn['outcome']>,
    string
  >,
  teamWon: 'Your team wins!',
  wellDone: 'Well done!',
  toPractise: 'For next time',
}

/** On the projector. */
export const pads = {
  tab: 'Pads',
  fromLesson: 'Race on pads',
  turnOn: 'Turn phones on',
  whoIsIn: 'Who is in',
  countIn: (count: number): string => `${count} in`,
  nobody: 'Names appear here as pupils join.',
  choosing: 'Choosing…',
  guest: 'guest',
  offline: 'offline',
  names: 'Names from',
  noClass: 'Typed names',
  closeDoor: 'Close the door',
  openDoor: 'Open the door',
  doorClosed: 'The door is closed',
  remove: 'Remove',
  free: 'Free the name',
  aboutPad:
    'Remove sends this pad away and ends its turn. Free the name keeps the seat and score for the next device to take that name.',
  cancel: 'Cancel',
  done: 'Done',
  setUp: 'Set up a race',
  format: 'Race',
  formats: { together: 'Whole class', teams: 'Two teams', duel: 'Head to head' } satisfies Record<
    RaceFormat,
    string
  >,
  seconds: 'Seconds',
  players: 'Players',
  duellist: (seat: number): string => `Player ${seat + 1}`,
  start: 'Start',
  pause: 'Pause',
  resume: 'Resume',
  stop: 'Stop',
  again: 'Again',
  everyone: 'All together',
  goal: (goal: number): string => `Goal ${goal}`,
  top: 'Top three',
  finishing: 'Finishing…',
  wins: (name: string): string => `${name} wins!`,
  goalReached: 'You lit it up!',
  rightTogether: (total: number): string => `${total} right together!`,
}
