import type { Command } from 'commander'
import { PIN_SETTING } from '../../arcade/dispatch/pin-feature'
import { openStore } from '../../records/open-store'
import type { Settings } from '../common/flags'
import { log } from '../common/log'
import { recordsIn } from '../common/records'

/** Whoever can run this can read the data folder anyway, so it asks for nothing. */
export function addPin(program: Command): void {
  program
    .command('pin')
    .description('reset the PIN of the teacher and staff pages')
    .command('reset')
    .description('take a forgotten PIN away')
    .action(async (_, command: Command) => {
      const store = await openStore(recordsIn(command.optsWithGlobals<Settings>().dataDir))
      await store.call('setSetting', PIN_SETTING, null).finally(() => store.close())
      log('The PIN is gone. Open the Teacher page to choose a new one.')
    })
}
