export const LISTED_NAMES = /* sql */ `
-- The name under which a pupil was added or last imported. It differs from name after a teacher's rename.
ALTER TABLE pupils ADD COLUMN listed_name TEXT;
UPDATE pupils SET listed_name = name;
`
