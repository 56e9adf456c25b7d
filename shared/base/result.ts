import { InputError } from './input-error'

/** An error loses its class on the way to another process, so a failure travels as a value. */
export type Result<Value> = { ok: true; value: Value } | { ok: false; message: string }

export const messageOf = (error: unknown): string =>
  error instanceof InputError
    ? error.message
    : `Something went wrong: ${error instanceof Error ? error.message : String(error)}`

export async function attempt<Value>(work: () => Value | Promise<Value>): Promise<Result<Value>> {
  try {
    return { ok: true, value: await work() }
  } catch (error) {
    return { ok: false, message: messageOf(error) }
  }
}

export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new InputError(result.message)
  return result.value
}
