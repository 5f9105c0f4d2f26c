import { z } from 'zod'
import { BUTTONS } from '../protocol/parts'

/** A wiring that cannot be used. The message names the cause and the cure. */
export class WiringError extends Error {
  override name = 'WiringError'
}

const pin = z
  .string()
  .regex(/^[DA](0|[1-9]\d?)$/, 'write a pin as on the board, such as "D2" or "A0"')

/** The level at which a contact is closed or an LED is lit. */
const level = z.enum(['low', 'high'])

const input = z.strictObject({
  pin,
  active: level.default('low'),
  /** Off where the circuit has a resistor of its own. */
  pullUp: z.boolean().default(true),
})

const output = z.strictObject({ pin, active: level.default('high') })

/** Which part is on which pin. Any whole part may be left out. */
const wiringSchema = z.strictObject({
  version: z.literal(1),
  name: z.string().min(1).max(60),
  buttons: z.array(input).length(BUTTONS.length).optional(),
  leds: z.array(output).length(BUTTONS.length).optional(),
  buzzer: z.strictObject({ pin }).optional(),
})

export type Wiring = z.output<typeof wiringSchema>
export type InputWiring = z.output<typeof input>
export type OutputWiring = z.output<typeof output>

const BUILT_IN: z.input<typeof wiringSchema>[] = [
  {
    version: 1,
    name: 'starter',
    buttons: [{ pin: 'D2' }, { pin: 'D3' }, { pin: 'D4' }],
    leds: [{ pin: 'D8' }, { pin: 'D9' }, { pin: 'D10' }],
    buzzer: { pin: 'D11' },
  },
]

export function builtInWiring(name = 'starter'): Wiring {
  const found = BUILT_IN.find((wiring) => wiring.name === name)
  if (found) return parseWiring(found)
  const names = BUILT_IN.map((wiring) => wiring.name).join(', ')
  throw new WiringError(`There is no wiring called ${JSON.stringify(name)}. Choose from: ${names}.`)
}

export function parseWiring(data: unknown): Wiring {
  const parsed = wiringSchema.safeParse(data)
  if (parsed.success) return parsed.data
  throw new WiringError(`The wiring is not valid:\n${z.prettifyError(parsed.error)}`)
}
