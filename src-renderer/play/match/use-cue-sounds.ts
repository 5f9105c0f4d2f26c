import { watch } from 'vue'
import type { Cue } from '../../../src-main/protocol/parts'
import type { MatchView } from '../../../src-main/protocol/play'
import { useArcade } from '../../app/stores/arcade'
import { screensOf } from '../../games'
import { MATCH_SOUNDS } from '../../ui/sound/match-sounds'
import type { Note } from '../../ui/sound/notes'
import { useSound } from '../../ui/sound/store'

/** Plays the sound of each new cue, unless the cabinet's buzzer has already played it. */
export function useCueSounds(): void {
  const arcade = useArcade()
  const sound = useSound()
  /**
   * The serial of the last cue handled. Null until the first view, whose old cues are not played.
   */
  let heard: number | null = null

  function play({ name }: Cue, match: MatchView) {
    const game = screensOf(match)
    const sounds: Partial<Record<string, Note[]>> = { ...MATCH_SOUNDS, ...game?.sounds(match) }
    const notes = sounds[name]
    if (notes) sound.play(notes)
  }

  watch(
    () => arcade.view,
    (view) => {
      if (!view) return
      const { cues, game, board } = view
      // An emulated buzzer makes no sound of its own.
      const isUnheard = (cue: Cue) =>
        cue.serial > (heard ?? Infinity) && (!cue.onBuzzer || board.port === 'emulated')
      if (game) for (const cue of cues.filter(isUnheard)) play(cue, game)
      heard = cues.at(-1)?.serial ?? heard ?? 0
    },
    { flush: 'sync' },
  )
}
