/** The first line of what was thrown, to quote in a message. */
export function causeOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error)
  return text.replace(/^Error:? /, '').replace(/\n.*/s, '')
}
