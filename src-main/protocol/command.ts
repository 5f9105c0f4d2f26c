import { z } from 'zod'

const envelope = {
  /** A command sent again with the same id is applied once. */
  id: z.union([z.string().min(1).max(128), z.number()]).optional(),
  /** The command is refused unless this match is running. */
  matchId: z.string().max(128).optional(),
}

/** Strict, so that a misspelt field is reported rather than dropped. */
export function command<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields & typeof envelope, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...fields, ...envelope })
}
