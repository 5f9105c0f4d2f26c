import type { Desk } from '../../arcade/desk'
import { classCommands, type ClassCommand } from '../../protocol/commands/classes'
import type { Store } from '../operations'

export function classesDesk(store: Store): Desk<ClassCommand> {
  return {
    commands: classCommands,
    async handle(command) {
      if (command.type === 'class-pupils')
        return { data: await store.call('listPupils', command.classId) }
      return { data: await store.call('listClasses') }
    },
    view: () => ({}),
    watch: () => () => undefined,
  }
}
