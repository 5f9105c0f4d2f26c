import type { Dice } from '../../common/dice'
import { answerTo, textOf, type Fact } from '../../protocol/maths'
import type { InputEvent } from '../game'
import { choicesFor, dealQuestion } from '../mind-solve/dealing'
import { poolsOf } from '../mind-solve/facts'
import { EARLY_MS } from '../whack-a-mole/modes'
import { roundToUs } from '../whack-a-mole/rules'
import type { DrawOutcome, DrawVerdict } from './contract'

/** At exactly half, whacking every sum unread would win as many points as it gave away. */
const TRUE_PERCENT = 45

/** One wait, the mole that ends it, and each player's first press. */
export interface Draw {
  /** Null until it comes up, which a false start prevents. */
  mole: { litMs: number; sum: Sum | null } | null
  presses: (Press | null)[]
}

type Press = Pick<InputEvent, 'turnMs' | 'unstampedMs'>

interface Sum {
  fact: Fact
  /** The answer that the mole holds up. */
  claim: number
}

export function dealSum(asked: Fact[], dice: Dice): Sum {
  const fact = dealQuestion(poolsOf({ level: 'classic' }), asked, [], dice)
  const answer = answerTo(fact)
  if (dice.between(1, 100) <= TRUE_PERCENT) return { fact, claim: answer }
  return { fact, claim: dice.pick(choicesFor(fact, dice).filter((each) => each !== answer)) }
}

export function sumText({ fact, claim }: Sum): string {
  return `${textOf(fact)} = ${claim}`
}

/** The earliest stamp decides, in whatever order the presses arrived. */
export function outcomeOf(draw: Draw): DrawOutcome {
  const { mole, presses } = draw
  // A screen's stamp leaves out the time that it took to draw, so it is set only against another such.
  const areStamped = presses.every((press) => !press || press.unstampedMs !== undefined)
  const pressesMs = presses.map(
    (press) => press && (areStamped ? press.turnMs : (press.unstampedMs ?? press.turnMs)),
  )
  const [leftMs = Infinity, rightMs = Infinity] = pressesMs.map((ms) => ms ?? Infinity)
  const first = leftMs < rightMs ? 0 : 1
  const marginMs = roundToUs(Math.abs(leftMs - rightMs))
  const verdict = marginMs === 0 ? 'tie' : verdictOn(draw, presses[first] ?? null)
  const isFoul = verdict === 'false-start' || verdict === 'false-sum'
  const fact = mole?.sum?.fact
  return {
    verdict,
    scorer: verdict === 'hit' ? first : isFoul ? 1 - first : null,
    reactionsMs: pressesMs.map((ms) => (mole && ms !== null ? roundToUs(ms - mole.litMs) : null)),
    marginMs: verdict === 'hit' && marginMs < Infinity ? marginMs : null,
    solved: fact ? sumText({ fact, claim: answerTo(fact) }) : null,
  }
}

function isFalseSum({ mole }: Draw): boolean {
  return !!mole?.sum && mole.sum.claim !== answerTo(mole.sum.fact)
}

function verdictOn(draw: Draw, first: Press | null): DrawVerdict {
  if (!first) return isFalseSum(draw) ? 'spotted' : 'missed'
  if (!draw.mole || roundToUs(first.turnMs - draw.mole.litMs) < EARLY_MS) return 'false-start'
  return isFalseSum(draw) ? 'false-sum' : 'hit'
}
