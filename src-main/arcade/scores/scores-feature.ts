import { Listeners } from '../../common/listeners'
import { refusal } from '../../protocol/refusals'
import {
  scoreCommands,
  type Honours,
  type ScoreCommand,
  type ScoreList,
  type ScoresView,
  type ScoreTable,
} from '../../protocol/scores'
import type { Arcade } from '../arcade'
import type { Feature } from '../dispatch/feature'
import type { FinishedTurn } from '../match/finished-turn'
import { gameOf } from '../match/match'

/** Where the high scores are kept. An entry is the id of a finished turn. */
export interface ScoreBook {
  /** A game's tables, the most played first. */
  tables(game: string, list: ScoreList): Promise<ScoreTable[]>
  /** The places and personal best that a turn has earned. Null for a turn that is on no table. */
  honours(entry: string): Promise<Honours | null>
  /** Takes it off the tables, and keeps the turn. False where it was on none. */
  remove(entry: string): Promise<boolean>
  /** Puts a name to a guest's turn. */
  sign(entry: string, name: string): Promise<void>
  /** Empties the tables of one game, or of all. */
  clear(game?: string): Promise<void>
}

export function scoresFeature(arcade: Arcade, book: ScoreBook): Feature<ScoreCommand> {
  const changes = new Listeners()
  let revision = 0
  let latest: { entry: string; matchId: string; honours: Honours | null } | null = null

  /** The entries that the round on the screen has put on the tables. */
  let round = { key: '', entries: [] as string[] }

  function changed(): void {
    revision += 1
    changes.emit()
  }

  function followRound(): void {
    const { match } = arcade
    // The generator moves on with each round, and so tells a reset's round 1 from the first.
    const key = JSON.stringify([match?.id, match?.dice])
    if (key !== round.key) round = { key, entries: [] }
    if (!match || !gameOf(match).isRoundUnranked?.(match.state)) return
    // What happens in a practice turn leaves the round's own records alone.
    if (match.players.some(({ isPractice }) => isPractice)) return
    for (const entry of round.entries.splice(0)) {
      if (latest?.entry === entry) latest = null
      void book.remove(entry).then(changed, () => undefined)
    }
  }

  function noteTurn({ id: entry, matchId }: FinishedTurn): void {
    round.entries.push(entry)
    const turn: typeof latest = (latest = { entry, matchId, honours: null })
    // If the records cannot be read, the turn gets no honours. The screen already warns of that.
    const found = book.honours(entry).catch(() => null)
    void found.then((honours) => {
      turn.honours = honours
      changed()
    })
  }

  const undos = [arcade.turns.add(noteTurn), arcade.changes.add(followRound)]

  function honoursOnShow(): ScoresView['honours'] {
    const { match } = arcade
    if (match?.phase !== 'turn-over' || latest?.matchId !== match.id || !latest.honours) return null
    return { ...latest.honours, entry: latest.entry }
  }

  return {
    commands: scoreCommands,
    async handle(command) {
      if (command.type === 'scores') return { data: await book.tables(command.game, command.list) }
      if (!(await book.remove(command.entry))) return refusal('no-entry')
      changed()
      return undefined
    },
    view: () => ({ scores: { revision, honours: honoursOnShow() } }),
    changes,
    close: () => undos.forEach((undo) => undo()),
  }
}
