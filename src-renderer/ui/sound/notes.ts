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

const ATTACK_SECONDS = 0.004
/** An exponential ramp cannot reach zero. */
const SILENT = 0.001
/** Leaves headroom for notes that overlap. Square and sawtooth waves sound far louder. */
const PEAK: Partial<Record<OscillatorType, number>> = { square: 0.14, sawtooth: 0.16 }
const SOFT_PEAK = 0.4

/** `volume` is from 0 to 1. */
export function playNotes(audio: BaseAudioContext, notes: Note[], volume: number): void {
  for (const { hz, toHz = hz, forMs, afterMs = 0, wave = 'square', loudness = 1 } of notes) {
    const start = audio.currentTime + afterMs / 1000
    const end = start + forMs / 1000
    const oscillator = new OscillatorNode(audio, { type: wave, frequency: hz })
    oscillator.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end)
    const envelope = new GainNode(audio, { gain: 0 })
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(
        (PEAK[wave] ?? SOFT_PEAK) * loudness * volume,
        start + ATTACK_SECONDS,
      )
      .exponentialRampToValueAtTime(SILENT, end)
    oscillator.connect(envelope).connect(audio.destination)
    oscillator.start(start)
    oscillator.stop(end)
  }
}
