import type { MazeDocument } from '../document'
import { InputError } from '../input-error'
import { checkFileSize } from '../limits'
import { toBlocks, toWalls } from '../maze/blocks'
import { FORMATS, type FormatName } from './formats'
import { refusalOf } from './refusal'
import type { WrittenFile } from './writing'

export interface WriteInput extends MazeDocument {
  format: FormatName
}

export async function write({ format, mazes, layout }: WriteInput): Promise<WrittenFile[]> {
  const { writer, holds, label } = FORMATS[format]
  if (!writer) throw new InputError(`The format “${label}” can be read, but not written.`)
  const refusal = refusalOf(format, mazes)
  if (refusal) throw new InputError(refusal)
  const converted = holds === 'blocks' ? mazes.map(toBlocks) : holds === 'walls' ? mazes.map(toWalls) : mazes
  const files = (await writer())({ mazes: converted, layout })
  // A file that could not be opened again is of no use.
  checkFileSize(files[0].bytes.length)
  return files
}
