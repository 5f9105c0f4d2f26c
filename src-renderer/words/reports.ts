import type { Operator } from '../../src-main/protocol/maths'
import type { Standing } from '../../src-main/protocol/reports'

const count = (number: number, one: string) => `${number} ${one}${number === 1 ? '' : 's'}`

export const reports = {
  wholeClass: 'Whole class',
  onePupil: 'One pupil',
  pupil: 'Pupil',
  pupilOf: (pupil: string, group: string): string => `${pupil}, ${group}`,
  print: 'Print',
  fluentUnder: (seconds: number): string => `Fluent under ${seconds} s`,
  quicker: 'One second less',
  slower: 'One second more',
  noClass: 'Add a class on the Classes tab. Its report appears here once it has played MindSolve.',
  noPupils: 'This class has no pupils yet. Add them on the Classes tab.',
  empty: 'No answers yet. Run MindSolve from the Lesson tab, then come back here.',
  sparse:
    'Too few answers yet to judge each fact, so they are grouped by table: how many were right, out of those given.',
  basis: (answers: number, pupils: number): string =>
    `${count(answers, 'answer')}${pupils > 1 ? ` from ${pupils} pupils` : ''}`,
  method: (answers: number, seconds: number): string =>
    `Each pupil’s last ${answers} answers to each fact. Fluent is right in under ${seconds} s.`,
  facts: 'Facts',
  byTable: 'By table',
  table: 'Table',
  operators: {
    '+': 'Addition',
    '−': 'Subtraction',
    '×': 'Multiplication',
    '÷': 'Division',
  } satisfies Record<Operator, string>,
  axes: {
    '+': 'The row plus the column.',
    '−': 'Rows: the number taken away. Columns: the answer.',
    '×': 'The row times the column.',
    '÷': 'Rows: the divisor. Columns: the answer.',
  } satisfies Record<Operator, string>,
  inverseBand: (operator: Operator, by: string, answer: string): string =>
    `? ${operator} ${by} = ${answer}`,
  band: (from: number, to: number): string => `${from}–${to}`,
  bandInWords: (from: number, to: number): string => `${from} to ${to}`,
  lastBand: (from: number): string => `${from}+`,
  standings: {
    fluent: 'Fluent',
    slow: 'Slow',
    shaky: 'Shaky',
    missed: 'Mostly wrong',
  } satisfies Record<Standing, string>,
  notAsked: 'Not asked',
  tally: (right: number, answers: number, fluent: number): string =>
    `${right} of ${answers} right, ${fluent} fluent`,
  mean: (seconds: string): string => `mean ${seconds}`,
  seconds: (ms: number): string => `${(ms / 1000).toFixed(1)} s`,
  teachNext: 'Teach next',
  allFluent: 'Every fact asked so far is fluent. Try a harder level.',
  missedBy: (wrong: number, pupils: number): string => `Missed by ${wrong} of ${pupils} asked`,
  missedTimes: (wrong: number, answers: number): string =>
    `Missed ${wrong} of ${count(answers, 'time')}`,
  slowTimes: (slow: number, answers: number): string => `Slow ${slow} of ${count(answers, 'time')}`,
  answered: (given: string, times: number): string =>
    times === 1 ? `Answered ${given}` : `Answered ${given} (${times} times)`,
  missed: 'Facts missed',
  noneMissed: 'No fact was missed',
  missedFact: (fact: string, times: number): string => (times > 1 ? `${fact} (${times})` : fact),
  progress: 'Progress',
  shareRight: 'Right',
  medianTime: 'Median time',
  percent: (share: number): string => `${Math.round(share * 100)}%`,
  oneDay: 'One day so far. Lines appear after the next.',
  day: (date: Date): string =>
    date.toLocaleDateString(undefined, { day: 'numeric', month: 'short' }),
  printedOn: (date: Date): string => date.toLocaleDateString(undefined, { dateStyle: 'long' }),
}
