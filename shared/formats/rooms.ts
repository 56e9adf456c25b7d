import { roomsOf } from '../maze/blocks'
import { NO_CELL } from '../maze/cell'
import type { Maze } from '../maze/maze'
import { useOpenings } from './endpoints'

/** Thin walls from their drawing as bordered blocks. Gaps in the border stand in for missing endpoints. */
export function toRooms(blocks: Maze): Maze {
  useOpenings(blocks)
  const maze = roomsOf(blocks, { firstRow: 1, firstCol: 1, rows: blocks.rows >> 1, cols: blocks.cols >> 1 })
  return { ...maze, ends: maze.ends.filter((end) => end !== NO_CELL) }
}
