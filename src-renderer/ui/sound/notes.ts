export interface Note {
  hz: number
  /** The pitch slides to this. */
  toHz?: number
  forMs: number
  afterMs?: number
  wave?: OscillatorType
  /** From 0 to 1. */
  loudness?: number
}

/** The pitch so many semitones from the C above middle C. */
export function pitch(semitones: number): number {
  return 523.25 * 2 ** (semitones / 12)
}

/** One note after another; the last rings on. */
export function tune(semitones: number[], stepMs: number, wave: OscillatorType = 'square'): Note[] {
  return semitones.map((each, index) => ({
    hz: pitch(each),
    forMs: stepMs * (index === semitones.length - 1 ? 3 : 1.2),
    afterMs: index * stepMs,
    wave,
  }))
}
