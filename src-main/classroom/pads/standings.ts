import type { RaceFormat, RaceView } from '../../protocol/pads'
import { TEAM_NAMES } from '../lessons/lesson'
import type { Player } from './players'
import type { Racer } from './racer'

const TOP_PLACES = 3

export interface Entry {
  player: Player
  /** As it is shown now. Null once withdrawn. */
  name: string | null
  /** Withdrawn while the race was on, and not back. */
  hasLeft: boolean
  side: number
  racer: Racer
  /** Turns that ended when the player was withdrawn. */
  earlier: Racer[]
}

export function scoreOf({ racer, earlier }: Entry): number {
  return earlier.reduce((sum, { score }) => sum + score, racer.score)
}

export function sidesOf(format: RaceFormat, entries: Entry[]): RaceView['sides'] {
  if (format === 'together') return []
  if (format === 'duel') {
    return entries.map((entry, index) => ({
      name: entry.name ?? `Player ${index + 1}`,
      score: scoreOf(entry),
      players: 1,
    }))
  }
  // Someone sent away without a point is no burden on the team.
  const counted = entries.filter((entry) => !entry.hasLeft || scoreOf(entry) > 0)
  const teams = TEAM_NAMES.map((name, side) => {
    const members = counted.filter((entry) => entry.side === side)
    const score = members.reduce((sum, entry) => sum + scoreOf(entry), 0)
    return { name, score, players: members.length }
  })
  const most = Math.max(...teams.map(({ players }) => players))
  return teams.map((team) => ({
    ...team,
    score: Math.round((team.score * most) / Math.max(1, team.players)),
  }))
}

export function topOf(entries: Entry[]): RaceView['top'] {
  const named = entries.flatMap((entry) =>
    entry.name === null ? [] : [{ name: entry.name, score: scoreOf(entry) }],
  )
  return named
    .sort((a, b) => b.score - a.score)
    .slice(0, Math.min(TOP_PLACES, Math.ceil(named.length / 2)))
    .filter(({ score }) => score > 0)
}

export function winnerOf([first, second]: RaceView['sides']): RaceView['winner'] {
  if (!first || !second) return null
  if (first.score === second.score) return 'draw'
  return first.score > second.score ? 0 : 1
}
