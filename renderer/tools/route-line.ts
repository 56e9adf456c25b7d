import { NO_CELL } from '@shared/maze/cell'
import type { Point } from '@shared/maze/geometry'
import type { Maze } from '@shared/maze/maze'
import { freePath, routeRoomAt } from '@shared/reshape/free-path'

/** In rooms. Touching the line this near its head is backing up; farther back, it is running into it. */
const BACKING_REACH = 4
/** In rooms. While dragging, the line catches up with the pointer by no longer a way than this. */
const LONGEST_CATCH_UP = 6

/** One line that never crosses itself. Among blocks it runs from room to room. */
export class RouteLine {
  readonly cells: number[]
  private readonly indexOf: Map<number, number>
  private readonly stride: number
  private lastRoom = NO_CELL

  constructor(
    private readonly maze: Maze,
    cells: readonly number[],
  ) {
    this.cells = [...cells]
    this.indexOf = new Map(cells.map((cell, index) => [cell, index]))
    this.stride = maze.style === 'blocks' ? 2 : 1
  }

  /** A press on the line cuts it there. Anywhere else joins it by the shortest free path. Returns false if there is none. */
  pressAt(point: Point): boolean {
    return this.reach(point, Infinity, Infinity)
  }

  dragTo(point: Point): void {
    this.reach(point, BACKING_REACH, LONGEST_CATCH_UP)
  }

  private reach(point: Point, mostBack: number, mostForward: number): boolean {
    const room = routeRoomAt(this.maze, point)
    if (room === NO_CELL || room === this.lastRoom) return true
    this.lastRoom = room
    const { cells, indexOf, stride } = this
    const index = indexOf.get(room)
    if (index !== undefined) {
      if (cells.length - 1 - index <= mostBack * stride)
        for (const cell of cells.splice(index + 1)) indexOf.delete(cell)
      return true
    }
    const path = cells.length === 0 ? [room] : freePath(this.maze, cells[cells.length - 1], room, indexOf)?.slice(1)
    if (!path || path.length > mostForward * stride) return false
    for (const cell of path) indexOf.set(cell, cells.push(cell) - 1)
    return true
  }
}
