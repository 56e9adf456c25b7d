import type { Layout } from './draw/layout'
import type { Maze } from './maze/maze'

/** A list of mazes and how they go on paper, as a slide deck is a list of slides. It holds at least one maze. */
export interface MazeDocument {
  mazes: Maze[]
  layout: Layout
}
