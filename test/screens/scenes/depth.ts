import levels from '../../../src-main/games/rat-ladder/levels.json' with { type: 'json' }
import { PAIR, playTurns } from './steps'

/** The first so many steps of a level's best route. */
export async function walkBest(arcade, level, steps = Infinity) {
  const { best, side } = levels[level - 1]
  const arrows = { 1: 'right', [-1]: 'left', [side]: 'down', [-side]: 'up' }
  arcade.clock.advance(100)
  for (const [index, block] of best.slice(1, steps + 1).entries())
    await arcade.key(arrows[block - best[index]])
}

async function labTurn(arcade) {
  for (const ms of [231, 250, 262, 270, 274, 288, 301, 305, 330, 412]) {
    arcade.mole()
    arcade.clock.advance(ms)
    await arcade.press(1)
  }
}

export const depth = {
  async 'ladder-hint'({ arcade }) {
    await arcade.play('rat-ladder', { level: 24 })
    await walkBest(arcade, 24, 9)
    await arcade.key('enter')
  },
  async 'ladder-levels'({ page }) {
    await page.keyboard.press('4')
    await page.getByRole('button', { name: 'Level 1' }).click()
  },
  'ladder-ready': ({ arcade }) => arcade.start('rat-ladder', { level: 5 }),
  async 'ladder-watch'({ arcade }) {
    await arcade.play('rat-ladder', { level: 12, watch: true })
    arcade.until(() => arcade.game.detail.search.move === 'better')
  },
  async 'ladder-watched'({ arcade }) {
    await arcade.play('rat-ladder', { level: 2, watch: true })
    arcade.until(() => arcade.game.detail.search.move === 'done')
    await arcade.key('0')
    await arcade.next()
  },
  async 'ladder-given-up'({ arcade }) {
    await arcade.start('rat-ladder', { level: 5 })
    await playTurns(arcade, [() => walkBest(arcade, 5, 2).then(() => arcade.key('0'))])
  },
  async 'ladder-top'({ arcade }) {
    await arcade.start('rat-ladder', { level: 30 })
    await playTurns(arcade, [() => walkBest(arcade, 30)])
  },
  async 'ladder-result'({ arcade }) {
    await arcade.start('rat-ladder', { level: 30 }, PAIR)
    const turn = () => walkBest(arcade, 30)
    await playTurns(arcade, [turn, turn])
    await arcade.next()
  },
  async survival({ arcade }) {
    await arcade.play('whack-a-mole', { mode: 'survival' })
    arcade.mole()
  },
  async 'lab-set-up'({ page }) {
    await page.keyboard.press('1')
    await page.getByRole('button', { name: /^Options/ }).click()
    await page.getByRole('radio', { name: /lab/i }).click()
  },
  'lab-ready': ({ arcade }) => arcade.start('whack-a-mole', { mode: 'lab' }),
  async 'lab-turn-over'({ arcade }) {
    await arcade.play('whack-a-mole', { mode: 'lab' })
    await labTurn(arcade)
  },
  async 'lab-result'({ arcade }) {
    await arcade.start('whack-a-mole', { mode: 'lab' }, PAIR)
    await playTurns(arcade, [labTurn, labTurn])
    await arcade.next()
  },
}
