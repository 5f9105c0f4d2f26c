export const FIRST = /* sql */ `
-- Times named *_at are milliseconds since 1970, UTC. Ids are never reused.

CREATE TABLE settings (
  key TEXT PRIMARY KEY,
  value TEXT NOT NULL -- JSON
) STRICT;

CREATE TABLE classes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE pupils (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  name TEXT NOT NULL,
  source_hash TEXT, -- of the id in the school's own system, to know the pupil on the next import
  position INTEGER NOT NULL,
  level TEXT, -- null: the lesson's own
  extra_seconds INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX pupils_of_class ON pupils (class_id, position);

CREATE TABLE lessons (
  id TEXT PRIMARY KEY,
  class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  state TEXT NOT NULL, -- JSON. It holds pupils' ids and never their names, so erasing is complete.
  started_at INTEGER NOT NULL,
  ended_at INTEGER
) STRICT;

CREATE TABLE turns (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  uid TEXT NOT NULL UNIQUE,
  match_id TEXT NOT NULL,
  lesson_id TEXT REFERENCES lessons ON DELETE CASCADE,
  game TEXT NOT NULL,
  options TEXT NOT NULL, -- JSON
  round INTEGER NOT NULL,
  pupil_id INTEGER REFERENCES pupils ON DELETE CASCADE,
  player TEXT, -- a guest's or a team's name. A pupil's is in pupils alone.
  input TEXT NOT NULL, -- cabinet or screen
  score INTEGER NOT NULL,
  score_table TEXT, -- JSON, keys sorted: the comparable settings. Null: on no table.
  tie_break REAL, -- the lower wins
  detail TEXT NOT NULL, -- JSON
  duration_ms INTEGER NOT NULL,
  finished_at INTEGER NOT NULL,
  voided INTEGER NOT NULL DEFAULT 0 -- left out of scores and reports
) STRICT;
CREATE INDEX turns_by_score ON turns (game, score_table, input, score DESC, tie_break);
CREATE INDEX turns_of_pupil ON turns (pupil_id, finished_at);
CREATE INDEX turns_of_lesson ON turns (lesson_id);

CREATE TABLE answers (
  id INTEGER PRIMARY KEY,
  turn_id INTEGER NOT NULL REFERENCES turns ON DELETE CASCADE,
  pupil_id INTEGER REFERENCES pupils ON DELETE CASCADE, -- in a relay, not the turn's
  operator TEXT NOT NULL,
  left_operand INTEGER NOT NULL,
  right_operand INTEGER NOT NULL,
  given INTEGER, -- null: the question's time ran out
  correct INTEGER NOT NULL,
  took_ms INTEGER NOT NULL,
  turn_ms INTEGER NOT NULL -- when, on the turn's clock
) STRICT;
CREATE INDEX answers_of_turn ON answers (turn_id);
CREATE INDEX answers_of_fact ON answers (pupil_id, operator, left_operand, right_operand);

-- Each answer's cell in a heatmap: numbers to 12, then bands from 13, 21 and 51. The index repeats
-- the view's expressions exactly, so that a report finds all it needs in the index.
CREATE VIEW placed_answers AS SELECT id, turn_id, pupil_id, operator, correct, took_ms,
  CASE WHEN operator IN ('+', '×')
    THEN iif(left_operand > 50, 51, iif(left_operand > 20, 21, min(left_operand, 13)))
    ELSE iif(right_operand > 50, 51, iif(right_operand > 20, 21, min(right_operand, 13))) END AS cell_row,
  CASE operator
    WHEN '−' THEN iif(left_operand - right_operand > 50, 51,
      iif(left_operand - right_operand > 20, 21, min(left_operand - right_operand, 13)))
    WHEN '÷' THEN iif(left_operand / right_operand > 50, 51,
      iif(left_operand / right_operand > 20, 21, min(left_operand / right_operand, 13)))
    ELSE iif(right_operand > 50, 51, iif(right_operand > 20, 21, min(right_operand, 13))) END AS cell_column
FROM answers;
CREATE INDEX answers_of_cell ON answers (pupil_id, operator,
  CASE WHEN operator IN ('+', '×')
    THEN iif(left_operand > 50, 51, iif(left_operand > 20, 21, min(left_operand, 13)))
    ELSE iif(right_operand > 50, 51, iif(right_operand > 20, 21, min(right_operand, 13))) END,
  CASE operator
    WHEN '−' THEN iif(left_operand - right_operand > 50, 51,
      iif(left_operand - right_operand > 20, 21, min(left_operand - right_operand, 13)))
    WHEN '÷' THEN iif(left_operand / right_operand > 50, 51,
      iif(left_operand / right_operand > 20, 21, min(left_operand / right_operand, 13)))
    ELSE iif(right_operand > 50, 51, iif(right_operand > 20, 21, min(right_operand, 13))) END,
  id, turn_id, correct, took_ms);
CREATE INDEX turns_voided ON turns (id) WHERE voided;

CREATE TABLE reactions (
  id INTEGER PRIMARY KEY,
  turn_id INTEGER NOT NULL REFERENCES turns ON DELETE CASCADE,
  reaction_ms REAL NOT NULL,
  turn_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX reactions_of_turn ON reactions (turn_id);
`
