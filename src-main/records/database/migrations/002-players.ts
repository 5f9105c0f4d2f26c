export const PLAYERS = /* sql */ `
-- A default name or a team's name depends on the language, so neither can say what a player is.
ALTER TABLE turns ADD COLUMN is_named INTEGER NOT NULL DEFAULT 1; -- 0: the player gave no name
ALTER TABLE turns ADD COLUMN team INTEGER; -- 0 or 1, for a team's turn in a lesson

UPDATE turns SET is_named = 0 WHERE pupil_id IS NULL AND player GLOB 'Player [0-9]';
UPDATE turns SET team = (player = 'Team Volt')
  WHERE lesson_id IS NOT NULL AND player IN ('Team Spark', 'Team Volt');
`
