import type { z } from 'zod'

/** The first line of what was thrown, to quote in a message. */
export function causeOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error)
  return text.replace(/^Error:? /, '').replace(/\n.*/s, '')
}

const MAX_ISSUES = 3
const MAX_LENGTH = 400

/** What a schema found wrong, in a line that names each field. */
export function describeSchemaError(error: z.ZodError, within: string[] = []): string {
  return error.issues
    .slice(0, MAX_ISSUES)
    .map(({ path, message }) => {
      const field = [...within, ...path.map(String)].join('.')
      return field ? `${field}: ${message}` : message
    })
    .join('; ')
    .slice(0, MAX_LENGTH)
}
