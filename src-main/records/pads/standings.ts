import type { RaceFormat, RaceView } from '../../protocol/pads'
import { TEAM_NAMES } from '../lessons/lesson'
import type { Player } from './players'
import type { Racer } from './racer'

const TOP_PLACES = 3

export interface Entry {
  player: Player
  /** As it is shown now. Null once withdrawn. */
  name: string | null
  side: number
  racer: Racer
}

export function sidesOf(format: RaceFormat, entries: Entry[]): RaceView['sides'] {
  if (format === 'together') return []
  if (format === 'duel') {
    return entries.map(({ name, racer }, index) => ({
      name: name ?? `Player ${index + 1}`,
      score: racer.score,
      players: 1,
    }))
  }
  // Someone sent away without a point is no burden on the team.
  const counted = entries.filter(({ name, racer }) => name !== null || racer.score > 0)
  const teams = TEAM_NAMES.map((name, side) => {
    const members = counted.filter((entry) => entry.side === side)
    const score = members.reduce((sum, { racer }) => sum + racer.score, 0)
    return { name, score, players: members.length }
  })
  const most = Math.max(...teams.map(({ players }) => players))
  return teams.map((team) => ({
    ...team,
    score: Math.round((team.score * most) / Math.max(1, team.players)),
  }))
}

export function topOf(entries: Entry[]): RaceView['top'] {
  const named = entries.flatMap(({ name, racer }) =>
    name === null ? [] : [{ name, score: racer.score }],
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
