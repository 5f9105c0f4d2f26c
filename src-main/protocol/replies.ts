import type { View } from './view'

/** Why the rules do not allow a well-formed command just now. */
export interface Refusal {
  code: string
  reason: string
}

export type Reply =
  /** A command that asks for something gets it as `data`. */
  | { ok: true; applied: true; view: View; data?: unknown }
  | ({ ok: true; applied: false; view: View } & Refusal)
  | Failure

export interface Failure {
  ok: false
  error: { code: FailureCode; message: string }
}

export type FailureCode =
  | 'bad-command'
  | 'unauthorized'
  | 'forbidden'
  | 'not-found'
  | 'too-large'
  | 'too-many'
  | 'disconnected'
  | 'internal'

export function failure(code: FailureCode, message: string): Failure {
  return { ok: false, error: { code, message } }
}

/** Also true of an error that has been thrown to refuse a command. */
export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'code' in value && 'reason' in value
}
