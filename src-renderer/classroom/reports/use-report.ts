import { shallowRef, watch, type ShallowRef } from 'vue'
import type { DayOfProgress, FactReport, Subject } from '../../../src-main/protocol/reports'
import { useArcade } from '../../app/stores/arcade'

interface Report {
  facts: FactReport
  days: DayOfProgress[]
}

/**
 * The report is null while it loads, so that one pupil's figures never show under another's name.
 */
export function useReport(subject: () => Subject): {
  report: ShallowRef<Report | null>
  setFluentSeconds: (seconds: number) => Promise<void>
} {
  const arcade = useArcade()
  const report = shallowRef<Report | null>(null)
  let latest = 0

  async function load() {
    const asked = ++latest
    const [facts, days] = await Promise.all([
      arcade.ask({ type: 'report-facts', ...subject() }),
      arcade.ask({ type: 'report-progress', ...subject() }),
    ])
    if (asked === latest && facts && days) report.value = { facts, days }
  }

  async function setFluentSeconds(seconds: number) {
    // Shown before the host replies, so that a second quick press counts on from the first.
    latest += 1
    if (report.value)
      report.value = { ...report.value, facts: { ...report.value.facts, fluentSeconds: seconds } }
    await arcade.send({ type: 'report-fluency', seconds })
    await load()
  }

  watch(
    [() => subject().classId, () => subject().pupilId],
    () => {
      report.value = null
      void load()
    },
    { immediate: true },
  )

  return { report, setFluentSeconds }
}
