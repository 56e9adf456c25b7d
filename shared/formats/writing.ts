import { utf8fromStringLoose } from '@exodus/bytes/utf8.js'
import type { JobContext } from '../base/job-context'
import type { MazeDocument } from '../document/document'
import type { Drawing } from '../pages/drawings'

/** The first file of a result is the one the user names. Any other must be saved beside it, under its `name`. */
export interface WrittenFile {
  bytes: Uint8Array
  name?: string
  /** On the first: what the format changes in the mazes, a sentence each. */
  changes?: string[]
}

export type Writer = (document: MazeDocument) => WrittenFile[]

/** `extraFont` sets what the bundled font cannot. */
export type Renderer = (
  drawing: Drawing,
  context: JobContext,
  extraFont?: Uint8Array,
) => Uint8Array | Promise<Uint8Array>

export const textFile = (text: string): WrittenFile => ({ bytes: utf8fromStringLoose(text) })
