import { expect, onTestFinished, test } from 'vitest'
import { without } from '../../support/needs'
import { serve } from '../../support/serve'

const on = (parts) => parts.flatMap((isOn, index) => (isOn ? [index + 1] : []))

test.for([[[]], [['--wiring=mega-cabinet']]])(
  'the built console plays 1, 5, 6 on an emulated board %j',
  async ([flags], { skip }) => {
    if (flags.length > 0) skip(...without('slow tests'))
    const arcade = await serve(['--board=emulated', ...flags])
    onTestFinished(() => arcade.stop())
    const panel = async () => (await arcade.view()).panel
    await expect.poll(async () => (await arcade.view()).board.status).toBe('ready')
    await expect.poll(async () => (await panel()).lcd[1]).toBe('3 MindSolve')

    for (const block of [1, 5, 6]) await arcade.command({ type: 'switch', block, closed: true })
    const { view } = await arcade.command({ type: 'start', game: 'rat-maze' })
    expect(on(view.panel.switches)).toEqual([1, 5, 6])
    await arcade.command({ type: 'next' })

    for (const key of '12569') {
      expect(await arcade.command({ type: 'key', key })).toMatchObject({ applied: true })
      if (!'156'.includes(key)) continue
      await expect.poll(async () => on((await panel()).motors)).toEqual([Number(key)])
      await expect.poll(async () => on((await panel()).motors)).toEqual([])
    }
    // The rules' own refusal comes back from the far side of the board.
    expect(await arcade.command({ type: 'key', key: '6' })).toMatchObject({ code: 'visited' })
    await arcade.command({ type: 'key', key: '0' })
    await expect.poll(async () => (await panel()).lcd).toEqual(['1-2-5-6-9', 'Paneer: 3'])
    expect(await arcade.stop()).toBe(0)
  },
)
