export const keys = {
  enter: 'Enter',
  escape: 'Esc',
  anyButton: 'Any button',
  back: 'Backspace',
  leftRight: '← →',
  upDown: '↑ ↓',
}

export const menu = {
  brand: ['Breadboard', 'Arcade'],
  pick: 'Pick a game',
  choose: 'Choose',
  yes: 'Yes',
  no: 'No',
  play: 'Play',
  playGame: (title: string): string => `Play ${title}`,
  howTo: 'How to play',
  howToGame: (title: string): string => `How to play ${title}`,
  back: 'Back',
  more: 'More',
}

export const setUp = {
  players: 'Players',
  playerCount: (count: number): string => (count === 1 ? '1 player' : `${count} players`),
  options: 'Options',
  hideOptions: 'Hide options',
  nameOf: (player: number): string => `Name of player ${player}`,
  unnamed: (player: number): string => `Player ${player}`,
  time: 'Time',
  seconds: (seconds: number): string => `${seconds} s`,
  on: 'On',
  off: 'Off',
  move: 'Move',
  change: 'Change',
  start: 'Start',
}
