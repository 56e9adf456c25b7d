import * as fc from 'fast-check'
import { Rng } from '@shared/base/rng'
import { figureOf } from '@shared/figure/figure'
import { fitMesh } from '@shared/generate/fit/fit'
import { layOutPlot } from '@shared/generate/plot'
import { CROSSING_BYTE, firstSide, NO_CELL, OUTSIDE, SOLID } from '@shared/maze/cell'
import { Edit } from '@shared/maze/edit'
import { hasFloorSpace, innerSidesOf } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import { copyMaze, createMaze, linkBlocks, type Maze } from '@shared/maze/maze'
import { shapeOf, SHAPES } from '@shared/maze/shapes/list'

/** Blocks from `2 0 1 / 0 0 3`: 0 path, 1 wall, 2 start, 3 end, and a slash or a line break ends a row. */
export function blocksFrom(picture: string): Maze {
  const rows = picture.trim().split(/\s*[/\n]\s*/)
  const digits = rows.flatMap((row) => row.match(/\d/g)!)
  const maze = createMaze({ shape: 'square', rows: rows.length, cols: digits.length / rows.length }, 'blocks')
  digits.forEach((digit, cell) => {
    if (digit === '1') maze.cells[cell] = SOLID
    if (digit === '2') maze.start = cell
    if (digit === '3') maze.ends.push(cell)
  })
  linkBlocks(maze)
  return maze
}

/** Thin walls from a `+---+` picture. In a room, S is the start, E an end and X a crossing. */
export function wallsFrom(picture: string): Maze {
  const lines = picture.trim().split(/\n\s*/)
  const maze = createMaze({ shape: 'square', rows: lines.length >> 1, cols: lines[0].length >> 2 })
  const edit = new Edit(maze)
  const at = (cell, down, right) =>
    lines[2 * Math.floor(cell / maze.cols) + 1 + down][4 * (cell % maze.cols) + 2 + right]
  maze.cells.forEach((_, cell) => {
    edit.setWall(cell, 1, at(cell, 0, 2) === '|')
    edit.setWall(cell, 2, at(cell, 1, 0) === '-')
  })
  maze.cells.forEach((_, cell) => {
    if (at(cell, 0, 0) === 'S') maze.start = cell
    if (at(cell, 0, 0) === 'E') maze.ends.push(cell)
    if (at(cell, 0, 0) === 'X') maze.cells[cell] = CROSSING_BYTE
  })
  return maze
}

export const positionsOf = (maze: Maze, cells: Iterable<number>) =>
  [...cells].map((cell) => gridOf(maze).positionOf(cell))

/** The shapes that need no mesh. */
export const PATTERNS = SHAPES.filter((shape) => !shapeOf({ shape }).isScattered)

/** A disc cut in two by a line, with an eye: all that a figure can have. */
export const BADGE = figureOf({
  body: [circle(50, 50, 50)],
  ink: [[49, 0, 51, 0, 51, 100, 49, 100], circle(76, 40, 3)],
  lineWidth: 2,
})

function circle(x, y, radius) {
  return Array.from({ length: 240 }, (_, step) => [
    x + radius * Math.cos((step * Math.PI) / 120),
    y + radius * Math.sin((step * Math.PI) / 120),
  ]).flat()
}
export const DISC = figureOf({ body: [circle(50, 50, 50)] })

/** Closed rooms in a mesh, with no start or end. */
function fitted(shape, rows, cols): Maze {
  const size = { shape, rows: rows + 2, cols: cols + 3 }
  const plot = () =>
    layOutPlot({ ...size, endpoints: 'corners' }, fitMesh(size, shape === 'organic' ? DISC : BADGE)).maze
  return { ...copyMaze(plots.getOrInsertComputed(`${shape} ${rows} ${cols}`, plot)), start: NO_CELL, ends: [] }
}
const plots = new Map<string, Maze>()

/** Any valid maze up to `most` a side: every shape and style, with solid and outside cells, crossings and several ends. */
export const anyMaze = (most = 6, withMeshes = true) =>
  fc
    .record({
      kind: fc.constantFrom(...(withMeshes ? SHAPES : PATTERNS), 'blocks' as const),
      rows: fc.integer({ min: 2, max: most }),
      cols: fc.integer({ min: 2, max: most }),
      openPercent: fc.integer({ min: 30, max: 85 }),
      ends: fc.constantFrom(1, 1, 1, 2),
      seed: fc.nat(),
    })
    .map(({ kind, rows, cols, openPercent, ends, seed }) => {
      const rng = new Rng(seed)
      const size = {
        shape: kind === 'blocks' ? 'square' : kind,
        rows: kind === 'circle' ? 1 + (rows >> 1) : rows,
        cols,
      }
      const isFitted =
        kind === 'organic' || (withMeshes && kind !== 'blocks' && kind !== 'circle' && rng.below(4) === 0)
      const maze = isFitted
        ? fitted(kind, 3 + 2 * (rows % 2), 3 + 2 * (cols % 2))
        : createMaze(size, kind === 'blocks' ? 'blocks' : 'walls')
      if (kind === 'blocks') linkBlocks(maze)
      const edit = new Edit(maze)
      const order = rng.shuffle([...maze.cells.keys()].filter((cell) => hasFloorSpace(edit.grid, cell)))
      edit.placeStart(order[0])
      edit.placeEnds(order.slice(1, 1 + ends))
      for (const cell of order) {
        for (let rest = innerSidesOf(edit.grid, cell); rest; rest &= rest - 1) {
          edit.setWall(cell, firstSide(rest), rng.below(100) >= openPercent)
        }
        if (rng.below(100) < (kind === 'blocks' ? 100 - openPercent : 3)) edit.setKind(cell, SOLID)
        if (rng.below(100) < 3) edit.setKind(cell, OUTSIDE)
      }
      for (const cell of kind === 'square' ? order.slice(1 + ends) : []) {
        if (maze.cells[cell] === 0b1111 && rng.below(2)) maze.cells[cell] = CROSSING_BYTE
      }
      return maze
    })

/** Its cells lie in their pattern, uncut. */
export const anyPlainMaze = (most = 6) => anyMaze(most, false)

/** A square maze, and a rectangle inside it. */
export const anySelection = (most) =>
  anyMaze(most)
    .filter(({ shape }) => shape === 'square')
    .chain((maze) =>
      fc.tuple(fc.nat(maze.rows - 1), fc.nat(maze.cols - 1), fc.nat(), fc.nat()).map(([row, col, a, b]) => ({
        maze,
        rect: { row, col, rows: 1 + (a % (maze.rows - row)), cols: 1 + (b % (maze.cols - col)) },
      })),
    )
