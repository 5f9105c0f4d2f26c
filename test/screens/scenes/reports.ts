import { OPERATORS } from '../../../src-main/protocol/maths'
import { answer, factAt, numbers, saveAnswers } from '../../support/answers'
import { addClass } from '../../support/classes'

const NAMES = ['Zoë', 'Ben', '<b>x</b>', 'Asha', "O'Neil", 'Chen']

/** A class that finds the middle of the tables hardest, and gets better week by week. */
export async function playWeeks(store, { weeks, answersEach, most = 12 }) {
  const { pupils } = await addClass(store, 'Class 4B', NAMES)
  const roll = numbers(1)
  const operand = () => (roll(0, 4) === 0 ? roll(1, most) : roll(1, 12))
  for (let week = 0; week < weeks; week++) {
    for (const { id } of pupils) {
      const answers = Array.from({ length: answersEach }, () => {
        const [row, column] = [operand(), operand()]
        const hardness = Math.max(0, 7 - Math.abs(row - 7.5) - Math.abs(column - 7.5))
        const tookMs = roll(1500, 5500) + 650 * hardness - 200 * week
        const text = factAt(OPERATORS[roll(0, 3)], row, column)
        const { given } = answer(id, text)
        const slips = roll(0, 70) < hardness ** 2 + weeks - week
        return answer(id, text, { tookMs, given: slips ? given + roll(1, 2) : given })
      })
      await saveAnswers(store, answers, new Date(2026, 2, 2 + 7 * week, 10).getTime())
    }
  }
}

export async function openReports(page) {
  await page.getByRole('button', { name: /^Teacher/ }).click()
  await page.getByRole('tab', { name: /Reports/ }).click()
}

const after =
  (played) =>
  async ({ page, store }) => {
    await playWeeks(store, played)
    await openReports(page)
    await page.getByRole('region', { name: 'Teach next' }).waitFor()
  }

export const reports = {
  sparse: after({ weeks: 1, answersEach: 18 }),
  class: after({ weeks: 6, answersEach: 120 }),
  async 'pupil-bands'(stage) {
    await after({ weeks: 2, answersEach: 300, most: 100 })(stage)
    await stage.page.getByRole('button', { name: 'One pupil' }).click()
    await stage.page.getByRole('button', { name: 'Reveal' }).click()
    await stage.page.getByRole('grid').waitFor()
  },
}
