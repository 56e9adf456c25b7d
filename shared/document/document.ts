import type { Maze } from '../maze/maze'
import type { Layout } from './layout'

/** A list of mazes and how they go on paper, as a slide deck is a list of slides. It holds at least one maze. */
export interface MazeDocument {
  mazes: Maze[]
  layout: Layout
}
