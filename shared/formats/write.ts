import { InputError } from '../base/input-error'
import { checkFileSize } from '../base/limits'
import type { MazeDocument } from '../document/document'
import type { Maze } from '../maze/maze'
import { changesOf, heldBy } from './changes'
import { FORMATS, type FormatName } from './formats'
import { refusalOf } from './refusal'
import type { WrittenFile } from './writing'

export interface WriteInput extends MazeDocument {
  format: FormatName
}

export async function write({ format, mazes, layout }: WriteInput): Promise<WrittenFile[]> {
  const { writer, label } = FORMATS[format]
  if (!writer) throw new InputError(`The format “${label}” can be read, but not written.`)
  const refusal = refusalOf(format, mazes)
  if (refusal) throw new InputError(refusal)
  const held = mazes.map((maze) => heldBy(format, maze))
  const isMerged = ({ start, ends }: Maze, at: number): boolean =>
    ends.includes(start) && !mazes[at].ends.includes(mazes[at].start)
  if (held.some(isMerged)) throw new InputError(`In the format “${label}”, the start and the end would share a room.`)
  const [file, ...companions] = (await writer())({ mazes: held, layout })
  // A file that could not be opened again is of no use.
  checkFileSize(file.bytes.length)
  const changes = new Set(mazes.flatMap((maze, at) => changesOf(format, maze, held[at])))
  return [{ ...file, changes: [...changes] }, ...companions]
}
