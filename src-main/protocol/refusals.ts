import { english, type Catalogue, type Translate, type Values } from './words'

export type RefusalCode = keyof Catalogue['reasons']

/** Why the rules do not allow a well-formed command just now. */
export interface Refusal {
  code: RefusalCode
  /** With the code, these give the sentence in any language. */
  values: Values
  /** That sentence in English, for scripts and logs. */
  reason: string
}

export function refusal(code: RefusalCode, values: Values = {}): Refusal {
  return { code, values, reason: sentenceOf({ code, values }, english) }
}

/** Where one code has several sentences, the value `of` chooses among them. */
export function sentenceOf({ code, values }: Omit<Refusal, 'reason'>, t: Translate): string {
  return t(`reasons.${code}`, { of: null, ...values })
}

/** Also true of an error that has been thrown to refuse a command. */
export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'code' in value && 'reason' in value
}

export type ProblemCode = Exclude<keyof Catalogue['problems'], 'phrases' | 'wiring'>

/** Something wrong that a person can mend. Its sentence names the cause and the cure. */
export interface Problem {
  code: ProblemCode
  /** With the code, these give the sentence in any language: see `problemText`. */
  values: Values
  /** That sentence in English, for scripts and logs. */
  message: string
}

export function problem(code: ProblemCode, values: Values = {}): Problem {
  return { code, values, message: problemText({ code, values }, english) }
}

export function problemText({ code, values }: Omit<Problem, 'message'>, t: Translate): string {
  return t(`problems.${code}`, { of: null, ...values })
}

/** A command that could not be understood or carried out. Its message is for programmers. */
export interface Failure {
  ok: false
  error: { code: FailureCode; message: string }
  /** Only where a person is to read the message, as when a phone cannot join. */
  refusal?: Refusal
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

export function failure(code: FailureCode, why: string | Refusal): Failure {
  return typeof why === 'string'
    ? { ok: false, error: { code, message: why } }
    : { ...failure(code, why.reason), refusal: why }
}
