import type { Feature, Outcome } from '../../arcade/dispatch/feature'
import { classCommands, type ClassCommand } from '../../protocol/classes'
import { isRefusal, refusal, type Refusal } from '../../protocol/refusals'
import type { Transfers } from '../../records/export/transfers'
import type { ConsoleStore } from '../../records/worker/operations'

type RosterCommand = Extract<ClassCommand, { upload: string }>

const UNANSWERED = refusal('roster-questions')

/** It adds nothing to the view: the class watches the screen, so a page must ask for names. */
export function classesFeature(
  store: ConsoleStore,
  transfers: Pick<Transfers, 'take'>,
): Feature<ClassCommand> {
  async function readRoster(command: RosterCommand): Promise<Outcome> {
    const file = transfers.take(command.upload)
    if (isRefusal(file)) return file
    if (command.type === 'roster-preview')
      return { data: await store.callAside('previewRoster', file, command) }
    const data = await store.callAside('importRoster', file, command)
    if (data.problem) return { values: {}, ...data.problem } as Refusal
    return data.questions.length > 0 ? UNANSWERED : { data }
  }

  async function handle(command: ClassCommand): Promise<Outcome> {
    switch (command.type) {
      case 'class-list':
        return { data: await store.call('listClasses') }
      case 'class-pupils':
        return { data: await store.call('listPupils', command.classId) }
      case 'class-add':
        return store.call('addClass', command.name)
      case 'class-rename':
        return store.call('renameClass', command.classId, command.name)
      case 'class-erase':
        return store.erase({ kind: 'class', id: command.classId })
      case 'pupil-add':
        return store.call('addPupil', command.classId, command.name)
      case 'pupil-change':
        return store.call('changePupil', command.pupilId, command)
      case 'pupil-erase':
        return store.erase({ kind: 'pupil', id: command.pupilId })
      case 'roster-preview':
      case 'roster-import':
        return readRoster(command)
    }
  }

  return { commands: classCommands, handle, view: () => ({}), watch: () => () => undefined }
}
