import type { z } from 'zod'
import type { Point } from './geometry'
import type { Zod } from './schema'

/** Where a room ends. Its line runs clockwise round the first cell, as x, y, x, y… The second is NO_CELL where no room lies beyond. */
export interface Border {
  /** A `door` opens and closes, a `wall` always stands, and the `shore` is the edge of the ink. */
  is: 'door' | 'wall' | 'shore'
  cells: [number, number]
  line: number[]
  /** Where a pencil passes a door, if not half way between its ends. */
  via?: [x: number, y: number]
}

/** A door through the ink, from its edge at the first cell to its other edge. */
export interface Gate {
  /** The last is NO_CELL at an opening for a start or an end. Any between the two lie under the ink, and join them in the grid. */
  cells: number[]
  line: [x: number, y: number, x: number, y: number]
}

/**
 * The true shapes of a maze's rooms, where they are not those of its grid: inside a figure, or organic. It is saved whole, so no
 * later way of fitting one changes a saved maze. Only its doors and gates are sides, so no passage can cross the drawing.
 */
export interface Mesh {
  width: number
  height: number
  /** The drawing with its rim, as rings that are filled by the non-zero rule. */
  ink: number[][]
  /** A point of each room, from which a pencil can go straight to all its doors. */
  middles: [cell: number, x: number, y: number][]
  borders: Border[]
  gates: Gate[]
}

/** The gap that a gate leaves. */
export const GATE_WIDTH = 0.66

export function meshSchema(z: Zod): z.ZodType<Mesh> {
  const number = z.number().min(-1e5).max(1e5)
  const cells = z.tuple([z.int().min(0), z.int().min(-1)])
  const line = z.array(number).min(4)
  return z.object({
    width: number.min(1),
    height: number.min(1),
    ink: z.array(line),
    middles: z.array(z.tuple([z.int().min(0), number, number])).min(1),
    borders: z.array(
      z.object({ is: z.enum(['door', 'wall', 'shore']), cells, line, via: z.tuple([number, number]).optional() }),
    ),
    gates: z.array(
      z.object({ cells: z.array(z.int().min(-1)).min(2), line: z.tuple([number, number, number, number]) }),
    ),
  })
}

export const pointAt = (line: readonly number[], index: number): Point => ({
  x: line.at(2 * index) as number,
  y: line.at(2 * index + 1) as number,
})

export function reversed(line: readonly number[]): number[] {
  return line.map((_, at) => line[line.length - 2 - at + 2 * (at % 2)])
}

/** As a mesh is saved. */
export const roundedOff = (value: number): number => Math.round(value * 1000) / 1000 + 0
