import { answerTo, OPERATORS } from '../../protocol/maths'
import { BUTTONS } from '../../protocol/parts'
import type { KioskPlay } from '../game'
import type { MindDetail, MindOptions } from './contract'

export const mindKiosk: KioskPlay<MindOptions, MindDetail> = {
  options: () => ({ choices: true }),
  autoplay({ question, detail: { choices } }, dice) {
    const [left, sign, right] = question?.text.split(' ') ?? []
    const operator = OPERATORS.find((each) => each === sign)
    if (!operator || !choices) return null
    const answer = answerTo({ left: Number(left), operator, right: Number(right) })
    const button = BUTTONS[choices.indexOf(answer)] ?? 1
    return { afterMs: dice.between(1500, 2400), input: { type: 'press', buttons: [button] } }
  },
}
