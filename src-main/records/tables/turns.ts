import type { FinishedTurn } from '../../arcade/match/finished-turn'
import { scoreTableOf } from '../../protocol/scores'
import type { Database } from '../database/database'

// A pupil may have been erased while the turn was played, and must not come back with it.
const PUPIL = '(SELECT id FROM pupils WHERE id = ?)'

export const turnOperations = {
  saveTurn(db: Database, turn: FinishedTurn, finishedAt: number): void {
    db.transaction(() => {
      // A turn is offered again after a failure or a recovery, and may be there already.
      if (db.all('SELECT 1 FROM turns WHERE uid = ?', turn.id).length > 0) return
      const { id } = db.run(
        `INSERT INTO turns (uid, match_id, lesson_id, game, options, round, pupil_id, player, input,
           score, score_table, tie_break, detail, duration_ms, finished_at, is_named, team)
         VALUES (?, ?, (SELECT id FROM lessons WHERE id = ?), ?, ?, ?, ${PUPIL}, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
        ...[
          turn.id,
          turn.matchId,
          turn.lessonId,
          turn.game,
          JSON.stringify(turn.options),
          turn.round,
        ],
        ...[turn.pupilId, turn.pupilId === null ? turn.player : null, turn.input, turn.score],
        ...[turn.ranking && scoreTableOf(turn.ranking.settings), turn.ranking?.tieBreak ?? null],
        ...[
          JSON.stringify(turn.detail),
          turn.durationMs,
          finishedAt,
          Number(turn.isNamed),
          turn.team,
        ],
      )
      for (const { fact, pupilId, given, right, tookMs, turnMs } of turn.answers ?? []) {
        db.run(
          `INSERT INTO answers (turn_id, pupil_id, operator, left_operand, right_operand, given,
             correct, took_ms, turn_ms) VALUES (?, ${PUPIL}, ?, ?, ?, ?, ?, ?, ?)`,
          ...[id, pupilId, fact.operator, fact.left, fact.right, given, Number(right)],
          ...[Math.round(tookMs), Math.round(turnMs)],
        )
      }
      for (const { reactionMs, turnMs } of turn.reactions ?? []) {
        db.run(
          'INSERT INTO reactions (turn_id, reaction_ms, turn_ms) VALUES (?, ?, ?)',
          id,
          reactionMs,
          turnMs,
        )
      }
    })
  },
}
