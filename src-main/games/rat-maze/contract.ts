import { z } from 'zod'
import { BLOCKS, type Block } from '../../protocol/parts'

export const mazeOptions = z.strictObject({
  /** `corner`: in at 1 and out at 9. `free`: anywhere. */
  ends: z.enum(['corner', 'free']).default('corner'),
  /** The layout of every round, in place of a random one. Physical switches overrule it. */
  paneer: z.array(z.literal(BLOCKS)).max(BLOCKS.length).optional(),
  /** Deal at random even though switches are wired. */
  deal: z.boolean().default(false),
  /** What equal routes come to. */
  ties: z.enum(['draw', 'quicker']).default('draw'),
})
export type MazeOptions = z.output<typeof mazeOptions>

/** The rule that a key broke. Also the `code` of the refusal. */
export type MazeRule = 'start-at-1' | 'not-a-neighbour' | 'visited' | 'edge' | 'not-a-block'

export type MazeCue = 'step' | 'eat' | 'bump'

/** The first line of the ranking on which two runs differ. */
export type MazeMargin = 'came-out' | 'paneer' | 'shorter' | 'quicker'

export interface MazeDetail {
  /** The round's layout. It follows the switches until the last turn is over. */
  paneer: Block[]
  /** Where the rat may go, while it runs. Empty means that only 0 is left. */
  legal: Block[]
  /** The legal block that button 2 moves to. Button 1 aims at the next, and button 3 ends the run. */
  aim: Block | null
  /** The latest illegal key, until a legal one. The serial tells two alike apart. */
  bump: { serial: number; rule: MazeRule; block: Block | null } | null
  /** One per player; null while it is hidden from the rival who has yet to play. */
  runs: (MazeRun | null)[]
  /** A switch changed after the first turn began, so the round sets no record. */
  layoutChanged: boolean
  /** In phase `result`. */
  best: Route | null
  /** In phase `result`, when somebody won. */
  wonBy: MazeMargin | null
}

export interface Route {
  path: Block[]
  eaten: Block[]
}

export interface MazeRun extends Route {
  cameOut: boolean
  /** Set once the run is over. */
  tookMs: number | null
}
