import { refAutoReset, useLocalStorage } from '@vueuse/core'
import type { Ref } from 'vue'
import type { RaceFormat } from '../../../src-main/protocol/pads'
import { refusalOf } from '../../app/link/refusals'
import { useArcade } from '../../app/stores/arcade'
import type { Chosen } from '../../games/mind-solve/choices'
import type { Sentence } from '../../ui/words'

const REFUSAL_SHOWN_MS = 6000

export interface RacePlan {
  format: RaceFormat
  seconds: number
  options: Chosen
}

/** The teacher's choices, which are remembered for the next race. */
export function useRacePlan(): {
  plan: Ref<RacePlan>
  refusal: Ref<Sentence | null>
  start: (format: RaceFormat, duellists: string[]) => Promise<void>
} {
  const arcade = useArcade()
  const plan = useLocalStorage<RacePlan>('arcade.race', {
    format: 'together',
    seconds: 60,
    options: {},
  })
  const refusal = refAutoReset<Sentence | null>(null, REFUSAL_SHOWN_MS)

  async function start(format: RaceFormat, duellists: string[]) {
    const padIds = format === 'duel' && duellists.length === 2 ? duellists : undefined
    const reply = await arcade.send({ type: 'race-start', ...plan.value, format, padIds })
    refusal.value = refusalOf(reply)
  }

  return { plan, refusal, start }
}
