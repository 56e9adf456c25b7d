import { reactive, watch } from 'vue'
import type { z } from 'zod'

function stored(key: string): object {
  try {
    return Object(JSON.parse(localStorage.getItem(key) ?? '{}'))
  } catch {
    return {}
  }
}

/** A dialog's settings, as they were last time. Each field of the schema must have a fallback. */
export function useRemembered<Settings extends object>(key: string, schema: z.ZodType<Settings>): Settings {
  const settings = reactive(schema.parse({ ...stored(key) })) as Settings
  watch(settings, () => localStorage.setItem(key, JSON.stringify(settings)))
  return settings
}
