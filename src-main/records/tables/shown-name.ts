/** SQL for the name of a row of `pupils` as the screens have it: "Ida Holm (2)" for the second of a class. */
export const SHOWN_NAME = `pupils.name || (
  SELECT iif(count(*) > 1, ' (' || sum(other.id <= pupils.id) || ')', '') FROM pupils other
  WHERE other.class_id = pupils.class_id AND other.name = pupils.name COLLATE NOCASE)`
