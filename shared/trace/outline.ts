import { rimOf } from '../maze/border-gaps'
import { FOUR_SIDES, isFloor, NO_CELL, OUTSIDE, SOLID } from '../maze/cell'
import { neighbour } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import { copyMaze, linkBlocks, type Maze } from '../maze/maze'

/**
 * A maze in the shape of a heart or a letter, with the open ground round it marked as outside, and its two ways in as
 * the start and the end. Null unless there are just two. Open ground is floor that is two blocks wide both ways.
 */
export function withOutline(source: Maze, isThin: boolean): Maze | null {
  const blocks = copyMaze(source)
  const { rows, cols, cells } = blocks
  const grid = gridOf(blocks)
  const beside = (cell: number): number[] => FOUR_SIDES.map((side) => neighbour(grid, cell, side))
  const isClear = (row: number, col: number): boolean => {
    const cell = grid.cellOf(row, col)
    if (cell === NO_CELL || source.cells[cell] !== SOLID) return true
    // Among thin walls, a post is only there if a wall meets it.
    return isThin && ((row | col) & 1) === 0 && beside(cell).every((next) => source.cells[next] !== SOLID)
  }
  const isOpenGround = (cell: number): boolean => {
    const [row, col] = grid.positionOf(cell)
    return (
      isClear(row, col) &&
      [-1, 1].some((down) =>
        [-1, 1].some(
          (right) => isClear(row + down, col) && isClear(row, col + right) && isClear(row + down, col + right),
        ),
      )
    )
  }
  const outside = [...rimOf(blocks)].filter(isOpenGround)
  for (const cell of outside) cells[cell] = OUTSIDE
  for (const cell of outside) {
    for (const next of beside(cell)) {
      if (next !== NO_CELL && cells[next] !== OUTSIDE && isOpenGround(next))
        cells[outside[outside.push(next) - 1]] = OUTSIDE
    }
  }
  if (outside.length === 0 || outside.length > 0.8 * rows * cols) return null

  // A notch in the outline is floor too, but the maze is the largest piece.
  const seen = new Uint8Array(cells.length)
  const pieces: number[][] = []
  for (let first = 0; first < cells.length; first++) {
    if (seen[first] || !isFloor(cells[first])) continue
    seen[first] = 1
    const piece = [first]
    for (const cell of piece)
      for (const next of beside(cell)) if (isFloor(cells[next]) && !seen[next]) seen[piece[piece.push(next) - 1]] = 1
    pieces.push(piece)
  }
  const [largest = [], ...others] = pieces.sort((a, b) => b.length - a.length)
  const isWayIn = (cell: number): boolean => beside(cell).some((next) => next === NO_CELL || cells[next] === OUTSIDE)
  const ways = largest.filter(isWayIn)
  if (ways.length !== 2 || others.some((piece) => piece.length > largest.length / 4)) return null
  for (const piece of others.filter((piece) => piece.some(isWayIn))) for (const cell of piece) cells[cell] = OUTSIDE
  linkBlocks(blocks)
  return { ...blocks, start: Math.min(...ways), ends: [Math.max(...ways)] }
}
