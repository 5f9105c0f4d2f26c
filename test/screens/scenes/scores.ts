import { whackTurn } from '../../support/turns'

const NAMES = [
  'Asha',
  'Ben',
  '李明',
  'Zoë',
  '<b>x</b>',
  '=1+1',
  "O'Neil",
  'Minh',
  'Łucja',
  'José Luis',
]

async function fillTable({ arcade }) {
  for (const [index, name] of NAMES.entries()) await whackTurn(arcade, name, index + 1)
}

export const scores = {
  async table(stage) {
    await fillTable(stage)
    await stage.arcade.send({ type: 'menu' })
    await stage.shown()
    await stage.page.keyboard.press('b')
    await stage.page.getByText('José Luis').waitFor()
  },
  async edit(stage) {
    await scores.table(stage)
    await stage.page.getByRole('button', { name: 'Remove a score' }).click()
  },
  async 'remove-asked'(stage) {
    await scores.edit(stage)
    await stage.page.getByRole('button', { name: /^Remove José/ }).click()
  },
  async 'bests-locked'(stage) {
    await scores.table(stage)
    await stage.arcade.send({ type: 'pin-set', pin: '2468' })
    await stage.page.getByRole('button', { name: 'Personal bests' }).click()
  },
  async honours(stage) {
    await whackTurn(stage.arcade, 'Asha', 3)
    await stage.page.getByText('New high score!').waitFor()
  },
  async pin(stage) {
    await stage.arcade.send({ type: 'pin-set', pin: '2468' })
    await stage.shown()
    await stage.page.keyboard.press('t')
    await stage.page.getByText('Enter the PIN').waitFor()
    await stage.page.keyboard.type('24')
  },
}
