export const sound = {
  mute: 'Mute',
  muteKey: 'S',
  volume: (step: number, steps: number): string => `Volume ${step} of ${steps}`,
  volumeKey: 'V',
}

/** For a screen reader. */
export const spoken = {
  ready: (name: string, round: number): string => `Round ${round}. Get ready, ${name}.`,
  countdown: 'Three, two, one.',
  paused: 'Paused.',
  scored: (name: string, score: number): string => `${name} scored ${score}.`,
  won: (name: string): string => `${name} wins!`,
  draw: 'It’s a draw!',
  result: 'The result.',
}
