import type { z } from 'zod'
import { describeSchemaError } from '../../common/schema-errors'
import { wiringSchema, type Wiring } from '../../protocol/wiring'
import { phrase } from '../../protocol/words'
import { BUILT_IN_WIRINGS } from './built-in-wirings'
import { WiringError, wiringFaults } from './wiring-faults'
import { respell } from './wiring-spelling'

export function builtInWiring(name = 'starter'): Wiring {
  const found = BUILT_IN_WIRINGS.find((wiring) => wiring.name === name)
  if (found) return parseWiring(found)
  const names = BUILT_IN_WIRINGS.map((wiring) => wiring.name).join(', ')
  throw new WiringError([
    phrase('problems.wiring.unknownName', { name: JSON.stringify(name), names }),
  ])
}

export function parseWiring(data: unknown): Wiring {
  const version = (data as { version?: unknown } | null)?.version
  if (typeof version === 'number' && version > 1) {
    throw new WiringError([phrase('problems.wiring.newerVersion', { version })])
  }
  const parsed = wiringSchema.safeParse(respell(data), { error: unknownFields })
  if (!parsed.success)
    throw new WiringError([
      phrase('problems.wiring.invalid', { cause: describeSchemaError(parsed.error) }),
    ])
  const faults = wiringFaults(parsed.data)
  if (faults.length > 0) throw new WiringError(faults)
  return parsed.data
}

function unknownFields(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'unrecognized_keys') return undefined
  const fields = issue.keys.map((key) => JSON.stringify(key)).join(' or ')
  return `no field is called ${fields}: check the spelling`
}
