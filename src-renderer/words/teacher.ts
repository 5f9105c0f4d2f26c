import type { InputSource } from '../../src-main/protocol/play'
import type { ScoreList } from '../../src-main/protocol/scores'

export const teacher = {
  title: 'Teacher',
  tabs: {
    lesson: { label: 'Lesson', key: 'l' },
    classes: { label: 'Classes', key: 'c' },
    reports: { label: 'Reports', key: 'r' },
    data: { label: 'Data', key: 'd' },
  },
  reveal: 'Reveal',
  revealWarning: 'This is about single pupils. Can the class see the screen?',
}

export const pin = {
  set: 'Set PIN',
  isSet: 'PIN is on',
  enter: 'Enter the PIN',
  forgotten: 'Forgotten it? Run “breadboard-arcade pin reset”.',
  notSet: 'No PIN was found. Type any four digits.',
  typed: (digits: number): string => `${digits} digits typed`,
  newPin: 'Choose a PIN',
  choose: (min: number, max: number): string =>
    `${min} to ${max} digits. It keeps children out of these pages.`,
  again: 'Once more, to be sure.',
  differed: 'Those two differed. Start again.',
  remove: 'No PIN',
}

export const scores = {
  title: 'Scores',
  list: 'List',
  lists: { today: 'Today', 'all-time': 'All time', bests: 'Personal bests' } satisfies Record<
    ScoreList,
    string
  >,
  tables: 'Tables',
  inputs: { cabinet: 'On the cabinet', screen: 'On the screen' } satisfies Record<
    InputSource,
    string
  >,
  none: 'No scores here yet. Be the first!',
  edit: 'Remove a score',
  done: 'Done',
  remove: (player: string, score: number): string => `Remove ${player}’s ${score}`,
  day: (iso: string): string =>
    new Date(iso).toLocaleDateString('en-GB', { day: 'numeric', month: 'short' }),
  highScore: 'New high score!',
  bestToday: 'Best today!',
  personalBest: 'Personal best!',
  place: (place: number): string => `Top ten: no. ${place}`,
}
