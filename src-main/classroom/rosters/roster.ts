import type { RosterChoices, RosterPreview } from '../../protocol/classes'

/** A row that is to be imported. */
export interface Entry {
  key: string
  row: number
  /** As the list has it. */
  name: string
  /** As the teacher has corrected it. */
  editedName?: string
  className: string
  sourceId: string
}

/** A class list as read, before it is compared with the records. */
export type Roster = { entries: Entry[] } & Pick<
  RosterPreview,
  'skipped' | 'doubts' | 'columns' | 'sheets' | 'listedClasses' | 'encoding' | 'problem'
>

export type RosterReader = (file: Uint8Array, choices: RosterChoices) => Promise<Roster>

export const NO_ROSTER: Roster = {
  entries: [],
  skipped: [],
  doubts: [],
  columns: [],
  sheets: [],
  listedClasses: [],
  encoding: null,
  problem: null,
}
