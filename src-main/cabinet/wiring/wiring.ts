import type { z } from 'zod'
import { describeSchemaError } from '../../common/schema-errors'
import { wiringSchema, type Wiring } from '../../protocol/wiring'
import { BUILT_IN_WIRINGS } from './built-in-wirings'
import { wiringFaults } from './wiring-faults'
import { WiringError } from './wiring-file'
import { respell } from './wiring-spelling'

export function builtInWiring(name = 'starter'): Wiring {
  const found = BUILT_IN_WIRINGS.find((wiring) => wiring.name === name)
  if (found) return parseWiring(found)
  const names = BUILT_IN_WIRINGS.map((wiring) => wiring.name).join(', ')
  throw new WiringError(`There is no wiring called ${JSON.stringify(name)}. Choose from: ${names}.`)
}

export function parseWiring(data: unknown): Wiring {
  const version = (data as { version?: unknown } | null)?.version
  if (typeof version === 'number' && version > 1) {
    throw new WiringError(
      `The wiring is of version ${version}, and this Breadboard Arcade reads version 1. Install a newer one.`,
    )
  }
  const parsed = wiringSchema.safeParse(respell(data), { error: unknownFields })
  if (!parsed.success)
    throw new WiringError(`The wiring is not valid. ${describeSchemaError(parsed.error)}`)
  const faults = wiringFaults(parsed.data)
  if (faults.length > 0) throw new WiringError(faults.join('\n'))
  return parsed.data
}

function unknownFields(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'unrecognized_keys') return undefined
  const fields = issue.keys.map((key) => JSON.stringify(key)).join(' or ')
  return `no field is called ${fields}: check the spelling`
}
