import type { TypedFormat } from '../reading'
import type { Alphabet } from './alphabet'

/** One way to split lines into cells. */
export interface Cut {
  format: TypedFormat
  alphabet: Alphabet
  /** Empty where cells have a fixed width. */
  separator: string
  /** Each character is a cell. */
  isPacked?: boolean
  /** Null for a line that shows this to be the wrong way. */
  split: (line: string) => Uint16Array | null
  isProse: (line: string) => boolean
  /** The symbols that most of the text is made of. */
  main: number[]
  /** How much of the text's regularity it explains, on the scale of `likeness.ts`. */
  fit: number
}
