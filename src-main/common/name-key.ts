/** Class names and pupils' names are the same whatever their letter case. */
export function nameKey(name: string): string {
  return name.normalize('NFC').toLowerCase().replace(/[’`´]/g, "'").replace(/\s+/g, ' ')
}
