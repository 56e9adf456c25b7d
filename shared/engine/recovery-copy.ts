import type { MazeDocument } from '../document/document'
import type { Layout } from '../document/layout'
import type { Maze } from '../maze/maze'

/** Unsaved work, less the mazes that the last update held: a stroke in a book sends one maze, not two thousand. */
export interface RecoveryUpdate {
  layout: Layout
  /** The version of each maze, in the document's order. */
  versions: number[]
  changed: [version: number, maze: Maze][]
}

/** The host's copy of the document, put together from updates. */
export class RecoveryCopy {
  private mazes = new Map<number, Maze>()

  apply({ layout, versions, changed }: RecoveryUpdate): MazeDocument {
    const known = new Map([...this.mazes, ...changed])
    const mazes = versions.map((version) => {
      const maze = known.get(version)
      if (!maze) throw new Error(`The recovery copy lacks maze version ${version}.`)
      return maze
    })
    this.mazes = new Map(versions.map((version, index) => [version, mazes[index]]))
    return { mazes, layout }
  }
}
