/** Standard output is kept for results. */
export function log(line: string): void {
  console.error(line)
}
