import type { Box } from '../../maze/geometry'
import type { Look } from '../../maze/look'
import type { Maze } from '../../maze/maze'
import type { Pen } from '../pen'

export interface Subject {
  maze: Maze
  look: Look
  isWoven: boolean
}

/** A style draws all that shows in `region`, just as it would with the whole maze, and perhaps a little around it. */
export interface Drawing extends Subject {
  region: Box
  pen: Pen
}

/** In maze units. */
export interface Measures {
  /** 0 for blocks. */
  wall: number
  /** The clear width between two walls. */
  corridor: number
  answer: number
  /** How far the ink goes beyond the cells. */
  reach: number
}

export interface Style {
  measure(subject: Subject): Measures
  drawFloor(drawing: Drawing): void
  drawWalls(drawing: Drawing): void
  /** `route` lists cells, each beside the last. */
  drawAnswer(drawing: Drawing, route: Int32Array): void
  /** Whether `drawWalls` paints the corridors too, and so hides what was drawn before. */
  coversFloor(subject: Subject): boolean
}
