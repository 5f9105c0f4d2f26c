export const keys = {
  enter: 'Enter',
  escape: 'Esc',
  back: 'Backspace',
  leftRight: '← →',
  upDown: '↑ ↓',
}

export const menu = {
  brand: ['Breadboard', 'Arcade'],
  pick: 'Pick a game',
  choose: 'Choose',
  play: 'Play',
  playGame: (title: string) => `Play ${title}`,
  howTo: 'How to play',
  howToGame: (title: string) => `How to play ${title}`,
  back: 'Back',
}

export const setUp = {
  players: 'Players',
  playerCount: (count: number) => (count === 1 ? '1 player' : `${count} players`),
  names: 'Names',
  nameOf: (player: number) => `Name of player ${player}`,
  unnamed: (player: number) => `Player ${player}`,
  time: 'Time',
  seconds: (seconds: number) => `${seconds} s`,
  on: 'On',
  off: 'Off',
  move: 'Move',
  change: 'Change',
  start: 'Start',
}
