import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'

const stateSchema = z.object({
  /** Where the window is when neither maximized nor full-screen. */
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional(),
  isMaximized: z.boolean().default(false),
  isFullScreen: z.boolean().default(false),
  /** A copy of the kiosk's setting, for a start at which the records cannot be opened. */
  startsAsKiosk: z.boolean().default(false),
})

/** How the window was left. It is kept apart from the records, which move to other computers. */
export type WindowState = z.infer<typeof stateSchema>

export const profileIn = (dataDir: string): string => join(dataDir, 'electron')
const fileIn = (dataDir: string): string => join(profileIn(dataDir), 'window.json')

export function readWindowState(dataDir: string): WindowState {
  try {
    return stateSchema.parse(JSON.parse(readFileSync(fileIn(dataDir), 'utf8')))
  } catch {
    return stateSchema.parse({})
  }
}

export function writeWindowState(dataDir: string, state: WindowState): void {
  try {
    writeFileSync(fileIn(dataDir), JSON.stringify(state))
  } catch {
    // The records warn of a folder that cannot be written to.
  }
}
