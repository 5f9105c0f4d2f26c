/** One line of the doctor's report. A `note` stops nothing just now; a `fault` does. */
export interface Finding {
  level: 'ok' | 'note' | 'fault'
  topic: string
  /** For a note or a fault, it names the cause and the cure. */
  text: string
}

export function findingsOn(topic: string): Record<Finding['level'], (text: string) => Finding> {
  const at = (level: Finding['level']) => (text: string) => ({ level, topic, text })
  return { ok: at('ok'), note: at('note'), fault: at('fault') }
}
