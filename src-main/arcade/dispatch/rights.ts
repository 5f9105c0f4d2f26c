import type { Command } from '../../protocol/commands'
import type { View } from '../../protocol/view'
import { NO_BOARD } from '../panel/cabinet'

/** Who is asking. A link finds that out; only the dispatcher decides what follows from it. */
export type Principal =
  | { role: 'operator' }
  /** A kiosk's own screen. While staff are in, it acts as the operator. */
  | { role: 'visitor' }
  /** A phone that starts and watches the games, or the MQTT bridge. */
  | { role: 'remote' }
  /** One pupil's phone. */
  | { role: 'pad'; padId: string }

export type Role = Principal['role']

export const OPERATOR: Principal = { role: 'operator' }
export const VISITOR: Principal = { role: 'visitor' }
export const REMOTE: Principal = { role: 'remote' }

interface Rights {
  commands: readonly Command['type'][]
  /** The fields of the view that it sees, besides those that every view has. */
  fields: readonly (keyof View)[]
}

/** Whatever is not listed is refused, so a new command or field starts as the operator's alone. */
const RIGHTS: Record<Exclude<Role, 'operator'>, Rights> = {
  visitor: {
    commands: [
      'press',
      'key',
      'switch',
      'next',
      'restart',
      'pause',
      'resume',
      'menu',
      'scores',
      'kiosk-wake',
      'pin-unlock',
      'pin-lock',
      // Staff may be locked out while their print dialog is open, and the page must still report its closing.
      'app-printing',
    ],
    fields: ['kiosk', 'pin', 'scores'],
  },
  remote: {
    commands: ['start', 'next', 'restart', 'pause', 'resume', 'reset', 'menu'],
    fields: [],
  },
  pad: { commands: ['pad-name', 'pad-answer'], fields: ['pad'] },
}

export function maySend({ role }: Principal, type: string): boolean {
  return role === 'operator' || RIGHTS[role].commands.some((each) => each === type)
}

/** While a class has the screen, a remote may pause a turn and move it on, but not send these. */
const TAKEOVERS: readonly Command['type'][] = ['start', 'restart', 'reset', 'menu']

export function isTakeover({ role }: Principal, type: Command['type']): boolean {
  return role === 'remote' && TAKEOVERS.includes(type)
}

/** Keeps only those fields of the view that this principal may see. */
export function visibleTo({ role }: Principal, fields: Partial<View>): Partial<View> {
  if (role === 'operator') return fields
  const allowed: readonly string[] = RIGHTS[role].fields
  return Object.fromEntries(Object.entries(fields).filter(([name]) => allowed.includes(name)))
}

/** A pad may see nothing of the console, so the fields that every view must have are blank. */
export const BLANK_VIEW: View = {
  apiVersion: 1,
  revision: 0,
  language: 'en',
  activity: 'free-play',
  board: NO_BOARD,
  panel: {
    leds: [],
    buttons: [],
    switches: [],
    switchesSettable: false,
    motors: [],
    key: null,
    buzzer: false,
    lcd: ['', ''],
  },
  cues: [],
  game: null,
}
