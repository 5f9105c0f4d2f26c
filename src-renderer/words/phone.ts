import type { Phase } from '../../src-main/protocol/play'

/** A phone's own page, which loads none of the console's words to join. */
export const phone = {
  title: 'Breadboard Arcade',
  askCode: 'Type the code on the big screen',
  join: 'Join',
  unreachable: 'The arcade is not answering. Check that you are on its Wi-Fi.',
  signedOut: 'You were signed out. Type the code to join again.',
  connecting: 'Connecting…',
  choose: 'Choose a game',
  timeLeft: 'Time left',
  score: 'Score',
  untimed: 'No clock',
  start: 'Start',
  reset: 'Reset',
  pause: 'Pause',
  resume: 'Resume',
  next: 'Next',
  phases: {
    ready: 'Ready',
    countdown: 'Get set…',
    playing: 'Playing',
    paused: 'Paused',
    'turn-over': 'Turn over',
    result: 'Round over',
  } satisfies Record<Phase, string>,
}
