import type { Records } from '../../arcade/match/finished-turn'
import type { ScoreBook } from '../../arcade/scores/scores-feature'
import { MOST_TABLES, scoreTableOf, TABLE_LENGTH, type ScoreTable } from '../../protocol/scores'
import type { KeptScore, ScoreStorage } from './score-storage'

const MOST_SCORES = 2000

const tableOf = ({ game, input, settings }: KeptScore): string => `${game} ${input} ${settings}`
/** The first release stored no `isNamed`, and had these names for players who gave none. */
const isNamed = (kept: KeptScore): boolean => kept.isNamed ?? !/^Player \d$/.test(kept.player)
const isToday = (kept: KeptScore): boolean =>
  new Date(kept.finishedAt).toDateString() === new Date().toDateString()
const topOf = (table: KeptScore[]): KeptScore[] => table.slice(0, TABLE_LENGTH)

/** The most played first, each with its best first. Of equal turns, the earlier keeps its place. */
function tablesOf(scores: KeptScore[]): KeptScore[][] {
  const tables = new Map<string, KeptScore[]>()
  for (const kept of [...scores].sort((a, b) => b.score - a.score || a.tieBreak - b.tieBreak)) {
    const table = tables.get(tableOf(kept)) ?? []
    table.push(kept)
    tables.set(tableOf(kept), table)
  }
  return [...tables.values()].sort((a, b) => b.length - a.length)
}

function bestsOf(table: KeptScore[]): KeptScore[] {
  return table
    .filter((kept) => isNamed(kept) && table.find(({ player }) => player === kept.player) === kept)
    .sort((a, b) => a.player.localeCompare(b.player))
}

/** Drops the oldest score that no all-time list shows, or else the oldest. */
function bounded(scores: KeptScore[]): KeptScore[] {
  if (scores.length <= MOST_SCORES) return scores
  const shown = new Set(tablesOf(scores).flatMap((table) => [...topOf(table), ...bestsOf(table)]))
  const dropped = scores.slice(0, -1).find((kept) => !shown.has(kept)) ?? scores[0]
  return scores.filter((kept) => kept !== dropped)
}

export function webScores(storage: ScoreStorage): Records & ScoreBook {
  return {
    async saveTurn({ id: entry, game, input, player, isNamed, score, ranking }) {
      if (!ranking || score <= 0) return
      const settings = scoreTableOf(ranking.settings)
      const { tieBreak } = ranking
      const kept = {
        entry,
        game,
        settings,
        input,
        player,
        isNamed,
        score,
        tieBreak,
        finishedAt: Date.now(),
      }
      await storage((scores) => bounded([...scores.filter((old) => old.entry !== entry), kept]))
    },
    async tables(game, list) {
      const scores = (await storage()).filter((kept) => kept.game === game)
      const tables = tablesOf(list === 'today' ? scores.filter(isToday) : scores)
      return tables.slice(0, MOST_TABLES).flatMap((table) => {
        const shown = list === 'bests' ? bestsOf(table) : topOf(table)
        if (!shown[0]) return []
        const entries = shown.map(({ entry, player, score, finishedAt }) => {
          return { entry, player, score, finishedAt: new Date(finishedAt).toISOString() }
        })
        const settings = JSON.parse(shown[0].settings) as ScoreTable['settings']
        return [{ settings, input: shown[0].input, entries }]
      })
    },
    async honours(entry) {
      const scores = await storage()
      const turn = scores.find((kept) => kept.entry === entry)
      if (!turn) return null
      const table = tablesOf(scores).find((each) => each.includes(turn)) ?? []
      const own = table.filter((kept) => isNamed(kept) && kept.player === turn.player)
      return {
        allTimePlace: topOf(table).indexOf(turn) + 1 || null,
        todayPlace: topOf(table.filter(isToday)).indexOf(turn) + 1 || null,
        personalBest: own.length > 1 && own[0] === turn,
      }
    },
    async remove(entry) {
      if (!(await storage()).some((kept) => kept.entry === entry)) return false
      await storage((scores) => scores.filter((kept) => kept.entry !== entry))
      return true
    },
    async sign(entry, player) {
      await storage((scores) =>
        scores.map((kept) => (kept.entry === entry ? { ...kept, player, isNamed: true } : kept)),
      )
    },
    async clear(game) {
      await storage((scores) => scores.filter((kept) => kept.game !== (game ?? kept.game)))
    },
  }
}
