import { classOperations } from './classes/classes'
import { erasingOperations } from './classes/erasing'
import type { Database } from './database'
import { exportOperations } from './export'
import { lessonOperations } from './lessons/operations'
import { scoreOperations } from './scores'
import { reportOperations } from './reports/operations'
import { rosterOperations } from './rosters/rosters'
import { settingOperations } from './settings'
import { turnOperations } from './turns'
import { upkeepOperations } from './upkeep'
import { weakFactOperations } from './weak-facts'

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
