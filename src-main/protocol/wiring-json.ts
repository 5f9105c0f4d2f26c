/* eslint-disable no-restricted-globals -- Node and every browser have TextDecoder. */

export const MAX_WIRING_KB = 64

/** The data in a wiring file, or what keeps it from being read, with the line and the cure. */
export function readWiringJson(bytes: Uint8Array): { data: unknown } | { fault: string } {
  const text = decode(bytes)
  if (!text.trim()) return { fault: 'The file is empty. Start from one of the examples.' }
  try {
    const data: unknown = JSON.parse(text)
    const fault = repeatedField(text)
    return fault ? { fault } : { data }
  } catch {
    return {
      fault: `This is not JSON, from line ${lineAt(text, soundLength(text))}. Look there for a missing or extra comma or bracket, a comment, or quotes other than plain double ones.`,
    }
  }
}

/** JSON starts with an ASCII character, so UTF-16 shows by a zero even without its mark. */
function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes)
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    // Notepad's "ANSI". Only the wiring's name can hold letters that this might get wrong.
    return new TextDecoder('windows-1252').decode(bytes)
  }
}

/** How much of a text could be the start of JSON. JSON.parse does not always say. */
function soundLength(text: string): number {
  const isSound = (length: number): boolean => {
    try {
      JSON.parse(text.slice(0, length))
      return true
    } catch (error) {
      const position = /JSON at position (\d+)/.exec(String(error))?.[1]
      return position ? Number(position) >= length : String(error).includes('end of JSON input')
    }
  }
  let [sound, unsound] = [0, text.trimEnd().length + 1]
  while (unsound - sound > 1) {
    const middle = (sound + unsound) >> 1
    if (isSound(middle)) sound = middle
    else unsound = middle
  }
  return sound
}

/** JSON.parse would keep the last, and the pins of the first would silently do nothing. */
function repeatedField(json: string): string | null {
  const open: Set<string>[] = []
  for (const { 0: token, 1: field, 2: colon, index } of json.matchAll(
    /("(?:[^"\\]|\\.)*")(\s*:)?|[{}]/g,
  )) {
    if (token === '{') open.push(new Set())
    if (token === '}') open.pop()
    if (!field || !colon) continue
    if (open.at(-1)?.has(field)) {
      return `${field.slice(0, 40)} is given again on line ${lineAt(json, index)}. Keep one of them.`
    }
    open.at(-1)?.add(field)
  }
  return null
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split(/\r\n?|\n/).length
}
