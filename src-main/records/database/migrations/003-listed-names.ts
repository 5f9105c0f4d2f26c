export const LISTED_NAMES = /* sql */ `
-- The name under which a pupil was added or last imported. It differs from name after a teacher's rename.
ALTER TABLE pupils ADD COLUMN listed_name TEXT;
UPDATE pupils SET listed_name = name;

-- Kept only so that erasing a pupil finds the turns played as a guest under an earlier name.
CREATE TABLE former_names (
  pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  name TEXT NOT NULL,
  PRIMARY KEY (pupil_id, name)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER keep_former_names AFTER UPDATE OF name, listed_name ON pupils BEGIN
  INSERT OR IGNORE INTO former_names SELECT old.id, old.name WHERE old.name != new.name;
  INSERT OR IGNORE INTO former_names SELECT old.id, old.listed_name WHERE old.listed_name != new.listed_name;
END;
`
