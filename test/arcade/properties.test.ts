import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BLOCKS, KEYS } from '../../src-main/protocol/parts'
import { rig } from '../support/rig'

const SETTINGS = { seed: 20_261, numRuns: 60 }

const players = fc.array(fc.string({ unit: 'grapheme', maxLength: 8 }), {
  minLength: 1,
  maxLength: 2,
})
const starts = fc
  .tuple(
    fc.constantFrom(
      { game: 'whack-a-mole', options: { seconds: 5 } },
      { game: 'whack-a-mole', options: { seconds: 5.5, penalties: false } },
      { game: 'rat-maze' },
      { game: 'rat-maze', options: { ends: 'free', ties: 'quicker' } },
      { game: 'mind-solve', options: { seconds: 5, bonus: true } },
    ),
    players,
  )
  .map(([setup, players]) => ({ type: 'start', ...setup, players }))

const typed = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields })
const moves = fc.oneof(
  {
    weight: 1,
    arbitrary: fc.constantFrom('restart', 'reset', 'pause', 'resume').map((type) => ({ type })),
  },
  { weight: 3, arbitrary: typed('next') },
  { weight: 3, arbitrary: typed('press', { button: fc.constantFrom(1, 2, 3) }) },
  { weight: 6, arbitrary: typed('key', { key: fc.constantFrom(...KEYS, 'enter', 'enter') }) },
  {
    weight: 1,
    arbitrary: typed('switch', { block: fc.constantFrom(...BLOCKS), closed: fc.boolean() }),
  },
)
const script = fc.tuple(
  fc.nat(),
  starts,
  fc.array(fc.tuple(fc.nat(900), moves), { minLength: 60, maxLength: 120 }),
)

async function viewsOf([seed, start, steps]) {
  const arcade = rig({ seed })
  const views = []
  for (const [waitMs, command] of [[0, start], ...steps]) {
    arcade.clock.advance(waitMs)
    const reply = await arcade.send(command)
    expect(reply.error).toBeUndefined()
    views.push(reply.view)
  }
  return views
}

test('no sequence of commands throws or breaks the view, and a replay gives the same', async () => {
  const phases = new Set()
  const property = fc.asyncProperty(script, async (steps) => {
    const views = await viewsOf(steps)
    expect(JSON.stringify(await viewsOf(steps))).toBe(JSON.stringify(views))
    for (const { game, panel } of views) {
      phases.add(game.phase)
      expect(panel.lcd.join('\n')).toMatch(/^[ -}]{0,16}\n[ -}]{0,16}$/)
      expect(panel.leds.filter(Boolean).length).toBeLessThanOrEqual(
        game.phase === 'playing' ? 1 : 0,
      )
      expect(JSON.stringify(game)).not.toMatch(/"(seed|dice|nextMole\w*|asked|fact)":/)
    }
  })
  await fc.assert(property, SETTINGS)
  expect(phases.size).toBe(6)
})

// Two seeds hide different answers and moles. If those were anywhere in the view, under whatever
// name, the views would differ by more than what is on show.
test.each([
  ['mind-solve', /\d+ [-+x/−×÷] \d+ ?=? ?/g],
  ['whack-a-mole', /"leds":\[.*?]|"hole":\d/g],
])(
  'the views of %s hold nothing that depends on the seed but what is on show',
  async (game, onShow) => {
    async function masked(seed, steps) {
      const start = { type: 'start', game }
      const views = await viewsOf([seed, start, [[0, { type: 'next' }], ...steps]])
      return JSON.stringify(views).replace(onShow, '')
    }
    // Nothing is submitted or hit, and no gap is over, so both seeds must tell the same story.
    const unsubmitted = fc.constantFrom(
      ...['restart', 'reset', 'pause', 'resume', 'next', 'next'].map((type) => ({ type })),
      ...['4', '7', 'back'].map((key) => ({ type: 'key', key })),
    )
    const steps = fc.array(fc.tuple(fc.nat(4), unsubmitted), { minLength: 20, maxLength: 30 })
    const property = fc.asyncProperty(fc.nat(), fc.nat(), steps, async (a, b, each) => {
      expect(await masked(a, each)).toBe(await masked(b, each))
    })
    await fc.assert(property, SETTINGS)
  },
)
