/**
 * SQL for the name of a row of `pupils` as the screens have it: "Ida Holm (2)" for the second of a
 * class. A long name has its number in front, since a narrow screen cuts off its end.
 */
export const SHOWN_NAME = `(
  SELECT CASE
    WHEN count(*) < 2 THEN pupils.name
    WHEN length(pupils.name) > 9 THEN '(' || sum(other.id <= pupils.id) || ') ' || pupils.name
    ELSE pupils.name || ' (' || sum(other.id <= pupils.id) || ')'
  END FROM pupils other
  WHERE other.class_id = pupils.class_id AND other.name = pupils.name COLLATE NOCASE)`
