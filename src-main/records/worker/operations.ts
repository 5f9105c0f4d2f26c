import { classOperations } from '../../classroom/classes/operations'
import { weakFactOperations } from '../../classroom/classes/weak-facts'
import { lessonOperations } from '../../classroom/lessons/operations'
import { reportOperations } from '../../classroom/reports/operations'
import { rosterOperations } from '../../classroom/rosters/operations'
import type { Database } from '../database/database'
import { upkeepOperations } from '../database/upkeep'
import { erasingOperations } from '../erasing/erasing'
import { exportOperations } from '../export/export'
import { scoreOperations } from '../tables/scores'
import { settingOperations } from '../tables/settings'
import { turnOperations } from '../tables/turns'

/** All that can be asked of the database. Each runs in the worker; arguments and results are cloned. */
export const OPERATIONS = {
  ...classOperations,
  ...erasingOperations,
  ...exportOperations,
  ...lessonOperations,
  ...scoreOperations,
  ...reportOperations,
  ...rosterOperations,
  ...settingOperations,
  ...turnOperations,
  ...upkeepOperations,
  ...weakFactOperations,
}

type Operations = typeof OPERATIONS
export type OperationName = keyof Operations
type Results = { [Name in OperationName]: Awaited<ReturnType<Operations[Name]>> }
export type ArgumentsOf<Name extends OperationName> =
  Parameters<Operations[Name]> extends [Database, ...infer Rest] ? Rest : []

/** The way to the database from the main thread. */
export interface Store {
  call<Name extends OperationName>(name: Name, ...args: ArgumentsOf<Name>): Promise<Results[Name]>
}

export function runOperation(db: Database, name: OperationName, args: unknown[]): unknown {
  return (OPERATIONS[name] as (db: Database, ...args: unknown[]) => unknown)(db, ...args)
}
