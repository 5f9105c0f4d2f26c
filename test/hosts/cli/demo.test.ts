import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { builtInWiring } from '../../../src-main/cabinet/wiring/wiring'
import { playDemo } from '../../../src-main/hosts/cli/demo/games'
import { without } from '../../support/needs'
import { launch } from '../../support/serve'

test('demo plays all three games, prints what the pins did, and stores nothing', async ({
  skip,
}) => {
  skip(...without('slow tests'))
  const { child, dataDir, output, exited } = launch(['demo', '--seed=7'])
  let stored
  child.on('exit', () => (stored = readdirSync(dataDir)))
  expect([await exited, output.stderr, stored]).toEqual([0, '', []])
  const { stdout } = output
  expect(stdout).toContain('wiring "uno-cabinet", seed 7')
  expect(stdout).toMatch(/LED (\d) on\n(.*LCD.*\n)?.*> button \1\n/)
  expect(stdout.match(/motor \d on/g)).toEqual(['motor 1 on', 'motor 5 on', 'motor 6 on'])
  expect(stdout).toContain('LCD |1-2-5-6-9       |Paneer: 3       |')
  expect(stdout).toContain('LCD |Asha       wins!|Score 3 - 2     |')
})

test('it prints nothing of parts that the wiring leaves out', async ({ skip }) => {
  skip(...without('slow tests'))
  const { output, exited } = launch(['demo', '--wiring=starter'])
  expect(await exited, output.stdout + output.stderr).toBe(0)
  expect(output.stdout).toContain('left to the screen: keypad, switches, motors, lcd.')
  expect(output.stdout).not.toMatch(/LCD \||motor \d/)
})

test('it fails on a cabinet that does not behave', async () => {
  const wiring = builtInWiring('uno-cabinet')
  // With every LED on one pin, the player cannot tell which mole is up.
  wiring.leds = wiring.leds.map(() => wiring.leds[0])
  expect(await playDemo(wiring, 7, () => undefined)).toMatch(/waited in vain/)
})
