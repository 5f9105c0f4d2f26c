import type { z } from 'zod'

/** What the console remembers between runs. Values are plain JSON, and neither call rejects. */
export interface SettingsStore {
  /** Undefined where nothing is stored. */
  get(key: string): Promise<unknown>
  set(key: string, value: unknown): Promise<void>
}

/** A stored value that no longer fits its schema counts as not stored. */
export async function readSetting<Value>(
  store: SettingsStore,
  key: string,
  schema: z.ZodType<Value>,
): Promise<Value | undefined> {
  return schema.safeParse(await store.get(key)).data
}

/** Remembers for this run only. */
export function settingsInMemory(): SettingsStore {
  const values = new Map<string, unknown>()
  return {
    get: (key) => Promise.resolve(values.get(key)),
    set: (key, value) => Promise.resolve(void values.set(key, value)),
  }
}
