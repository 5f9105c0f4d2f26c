import type { Feature } from '../../arcade/dispatch/feature'
import { failure } from '../../protocol/refusals'
import { reportCommands, type ReportCommand } from '../../protocol/reports'
import type { Store } from '../../records/worker/operations'

const UNKNOWN = failure(
  'not-found',
  'There is no such class, or no such pupil in it. Choose again from the class lists.',
)

/** Reports come only as replies: the class can see the view. */
export function reportsFeature(store: Store): Feature<ReportCommand> {
  return {
    commands: reportCommands,
    async handle(command) {
      if (command.type === 'report-fluency') {
        await store.call('setFluentSeconds', command.seconds)
        return undefined
      }
      const subject = { classId: command.classId, pupilId: command.pupilId }
      const data = await (command.type === 'report-facts'
        ? store.call('reportFacts', subject, command.operator)
        : store.call('reportProgress', subject))
      return data ? { data } : UNKNOWN
    },
  }
}
