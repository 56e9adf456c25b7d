import type { Look } from '@shared/maze/look'
import type { Maze } from '@shared/maze/maze'

/** Colour laid on the floor. */
export interface Tint {
  /** `#rrggbb`. */
  colours: readonly string[]
  /** 0 for none, else 1 more than the index of the cell's colour. */
  shadeOf(cell: number): number
}

/** All that a canvas shows of a maze. */
export interface Scene {
  maze: Maze
  look: Look
  isWoven: boolean
  route?: Int32Array | null
  tint?: Tint | null
  /** Faint lines between the cells, to draw by. */
  hasGuides?: boolean
}
