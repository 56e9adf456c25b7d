import { z } from 'zod'

/** What the model's schemas use. Handed over whole, the library would be bundled whole, at four times the size. */
export const zodParts = {
  array: z.array,
  boolean: z.boolean,
  enum: z.enum,
  int: z.int,
  literal: z.literal,
  number: z.number,
  object: z.object,
  string: z.string,
  tuple: z.tuple,
}
