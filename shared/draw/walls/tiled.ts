import { firstSide, isWalkable, OUTSIDE } from '../../maze/cell'
import type { Box } from '../../maze/geometry'
import type { Maze } from '../../maze/maze'
import type { Step, Tiling } from '../../maze/shapes/kind'
import { openSidesOf } from '../openings'
import type { Path } from '../pen'

/** The rows and columns that cover a region. They may lie one off the grid. */
interface Window {
  top: number
  left: number
  rows: number
  cols: number
}

function windowOn(maze: Maze, { rowPitch, colPitch }: Tiling, region: Box): Window {
  const top = Math.max(0, Math.floor(region.top / rowPitch) - 1)
  const left = Math.max(-1, Math.floor(region.left / colPitch) - 2)
  const bottom = Math.min(maze.rows, Math.floor(region.bottom / rowPitch) + 1)
  const right = Math.min(maze.cols, Math.floor(region.right / colPitch) + 1)
  return { top, left, rows: Math.max(0, bottom - top + 1), cols: Math.max(0, right - left + 1) }
}

/** For each cell of the window, those of its own sides that are walls. */
function wallsIn(maze: Maze, tiling: Tiling, window: Window): Uint8Array {
  const { cells, rows, cols } = maze
  const byteAt = (row: number, col: number): number =>
    row >= 0 && row < rows && col >= 0 && col < cols ? cells[row * cols + col] : OUTSIDE
  const ownBits = tiling.ownSides.reduce((bits, side) => bits | (1 << side), 0)
  const walls = new Uint8Array(window.rows * window.cols)
  for (let row = window.top, at = 0; row < window.top + window.rows; row++) {
    for (let col = window.left; col < window.left + window.cols; col++, at++) {
      const byte = byteAt(row, col)
      const steps = tiling.steps(row, col)
      for (let rest = ownBits & ~byte; rest; rest &= rest - 1) {
        const step = steps[firstSide(rest)]
        if (step && (isWalkable(byte) || byteAt(row + step[0], col + step[1]) !== byte)) walls[at] |= rest & -rest
      }
    }
  }

  const remove = (row: number, col: number, side: number): void => {
    const down = row - window.top
    const across = col - window.left
    const isInWindow = down >= 0 && down < window.rows && across >= 0 && across < window.cols
    if (isInWindow) walls[down * window.cols + across] &= ~(1 << side)
  }
  for (const [cell, side] of openSidesOf(maze)) {
    const row = Math.floor(cell / cols)
    const steps = tiling.steps(row, cell % cols)
    const [down, across] = steps[side] as Step
    remove(row, cell % cols, side)
    remove(row + down, (cell % cols) + across, (side + steps.length / 2) % steps.length)
  }
  return walls
}

/** Thin walls in rows and columns: each once, and a straight run as one line. */
export function traceTiledWalls(maze: Maze, tiling: Tiling, region: Box, path: Path): void {
  const window = windowOn(maze, tiling, region)
  const { top, left, rows, cols } = window
  const walls = wallsIn(maze, tiling, window)
  // From the bottom left, a run is met at its beginning. Following it rubs it out.
  for (let row = rows - 1; row >= 0; row--) {
    for (let col = 0; col < cols; col++) {
      for (const side of tiling.ownSides) {
        if (!(walls[row * cols + col] & (1 << side))) continue
        const step = tiling.straightOn(side, top + row, left + col)
        let lastRow = row
        let lastCol = col
        while (step) {
          const nextRow = lastRow + step[0]
          const nextCol = lastCol + step[1]
          if (nextRow < 0 || nextCol < 0 || nextCol >= cols || !(walls[nextRow * cols + nextCol] & (1 << side))) break
          walls[nextRow * cols + nextCol] &= ~(1 << side)
          lastRow = nextRow
          lastCol = nextCol
        }
        const from = tiling.corner(top + row, left + col, side)
        const to = tiling.corner(top + lastRow, left + lastCol, side + 1)
        path.moveTo(from.x, from.y)
        path.lineTo(to.x, to.y)
      }
    }
  }
}
