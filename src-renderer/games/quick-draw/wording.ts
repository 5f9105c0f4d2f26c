import type { DrawOutcome } from '../../../src-main/games/quick-draw/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { nameOf } from '../../play/match/players'
import { t } from '../../ui/words'

/** The left player's and the right player's. */
export const DRAW_KEYS = ['a', 'l']

export function verdictOf(match: MatchView, { verdict, scorer }: DrawOutcome): string {
  return t(`draw.verdicts.${verdict}`, { name: nameOf(match, scorer ?? 0) })
}

export function scorerOf(match: MatchView, { scorer }: DrawOutcome): string {
  return scorer === null ? t('draw.noPoint') : t('draw.pointTo', { name: nameOf(match, scorer) })
}

/** Blank until both have pressed. */
export function marginOf({ marginMs }: DrawOutcome): string {
  if (marginMs === null) return ''
  return marginMs < 0.05 ? t('draw.byLess') : t('draw.by', { ms: marginMs })
}
