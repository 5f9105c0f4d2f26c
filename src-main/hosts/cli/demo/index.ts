import { randomInt } from 'node:crypto'
import type { Command } from 'commander'
import { settingsInMemory } from '../../../arcade/dispatch/settings'
import { resolveWiring } from '../../../cabinet/open-cabinet'
import { EXIT_FAILURE, type Settings } from '../../common/flags'
import { log } from '../../common/log'

export function addDemo(program: Command): void {
  program
    .command('demo')
    .description('play all three games on the emulated cabinet, and print what it did')
    .action(async (_options, command: Command) => {
      const { wiring: name, seed = randomInt(2 ** 32) } = command.optsWithGlobals<Settings>()
      const settings = settingsInMemory()
      const wiring = await resolveWiring({ board: 'emulated', wiring: name, settings })
      // Loaded late, so that no other command waits for the emulator.
      const { playDemo } = await import('./games')
      const fault = await playDemo(wiring, seed, (line) => console.log(line))
      if (fault === null) return
      log(`The emulated cabinet did not behave: ${fault}`)
      process.exitCode = EXIT_FAILURE
    })
}
