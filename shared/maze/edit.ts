import { CROSSING_BYTE, firstSide, FLOOR, isFloor, isOpen, isWalkable, kindOf, NO_CELL, OPEN_SIDES } from './cell'
import { backSide, hasFloorSpace, innerSidesOf, neighbour, type Grid } from './grid'
import { gridOf } from './grid-of'
import type { Maze } from './maze'
import type { Patch } from './patch'
import { isSquare } from './shapes/list'

/**
 * Changes a maze in place, keeps every rule of the model, and remembers what was there.
 * What would break a rule is left out, so a stroke simply passes over the rim, the start and the ends.
 */
export class Edit {
  readonly grid: Grid
  /** Every cell written so far, in order, some more than once. */
  private readonly touched: number[] = []
  private readonly before: number[] = []
  private readonly unseen: number[] = []
  private readonly startBefore: number
  private readonly endsBefore: number[]

  constructor(readonly maze: Maze) {
    this.grid = gridOf(maze)
    this.startBefore = maze.start
    this.endsBefore = maze.ends
  }

  /** Thin walls only. Changing a side of a crossing makes it ordinary floor. */
  setWall(cell: number, side: number, closed: boolean): void {
    const { cells, style } = this.maze
    const next = neighbour(this.grid, cell, side)
    if (style === 'blocks' || next === NO_CELL || !isWalkable(cells[cell]) || !isWalkable(cells[next])) return
    if (isOpen(cells[cell], side) === closed) this.toggleWall(cell, side, next)
  }

  /** Makes a cell FLOOR, SOLID or OUTSIDE. New floor among thin walls is a closed room. */
  setKind(cell: number, kind: number): void {
    const { cells, style, start, ends } = this.maze
    if (kindOf(cells[cell]) === kind || (kind !== FLOOR && (cell === start || ends.includes(cell)))) return
    if (!hasFloorSpace(this.grid, cell)) return
    const wasWalkable = isWalkable(cells[cell])
    if (kind === FLOOR) this.write(cell, cells[cell] & OPEN_SIDES)
    for (let rest = innerSidesOf(this.grid, cell); rest; rest &= rest - 1) {
      const side = firstSide(rest)
      const next = neighbour(this.grid, cell, side)
      const opens = style === 'blocks' && !wasWalkable && isFloor(cells[next])
      if (kind === FLOOR ? opens : isOpen(cells[cell], side)) this.toggleWall(cell, side, next)
    }
    if (kind !== FLOOR) this.write(cell, kind)
  }

  /** A wall under it gives way. Returns false, and changes nothing, on an end. */
  placeStart(cell: number): boolean {
    if (this.maze.ends.includes(cell) || !hasFloorSpace(this.grid, cell)) return false
    this.setKind(cell, FLOOR)
    if (cell !== this.maze.start) this.unseen.push(this.maze.start, cell)
    this.maze.start = cell
    return true
  }

  /** Replaces all ends. Walls under them give way. Returns false, and changes nothing, on the start. */
  placeEnds(cells: number[]): boolean {
    if (cells.includes(this.maze.start) || !cells.every((cell) => hasFloorSpace(this.grid, cell))) return false
    for (const cell of cells) this.setKind(cell, FLOOR)
    if (cells.join() !== this.maze.ends.join()) this.unseen.push(...this.maze.ends, ...cells)
    this.maze.ends = [...new Set(cells)]
    return true
  }

  /** Takes the start and ends off the maze, to be placed again. */
  liftEndpoints(): void {
    this.unseen.push(this.maze.start, ...this.maze.ends)
    Object.assign(this.maze, { start: NO_CELL, ends: [] })
  }

  /** Only a square room that is open on all sides, and holds no start or end, can become one. */
  makeCrossing(cell: number): void {
    const { cells, style, start, ends } = this.maze
    const isFree = cells[cell] === (CROSSING_BYTE & OPEN_SIDES) && cell !== start && !ends.includes(cell)
    if (isFree && isSquare(this.maze) && style === 'walls') this.write(cell, CROSSING_BYTE)
  }

  /** Writes a patch's values. The patch must have been made for the maze as it is now. */
  apply({ cells, bytes, start, ends }: Patch): void {
    cells.forEach((cell, index) => this.write(cell, bytes[index]))
    this.unseen.push(this.maze.start, start, ...this.maze.ends, ...ends)
    Object.assign(this.maze, { start, ends })
  }

  /** The cells that have come to look different since the last call. */
  takeChanges(): number[] {
    return this.unseen.splice(0).filter((cell) => cell !== NO_CELL)
  }

  /** Ends the edit. Returns what undoes it, or null if it changed nothing. */
  finish(): Patch | null {
    const { cells, start, ends } = this.maze
    const original = new Map<number, number>()
    for (let index = this.touched.length - 1; index >= 0; index--) original.set(this.touched[index], this.before[index])
    for (const [cell, byte] of original) if (cells[cell] === byte) original.delete(cell)
    if (original.size === 0 && start === this.startBefore && ends.join() === this.endsBefore.join()) return null
    return {
      cells: Int32Array.from(original.keys()),
      bytes: Uint8Array.from(original.values()),
      start: this.startBefore,
      ends: this.endsBefore,
    }
  }

  /** Puts everything back. The edit can go on from there. */
  rollBack(): void {
    const { maze, touched, before, unseen } = this
    for (let index = touched.length - 1; index >= 0; index--) {
      maze.cells[touched[index]] = before[index]
      unseen.push(touched[index])
    }
    if (maze.start !== this.startBefore) unseen.push(maze.start, this.startBefore)
    if (maze.ends !== this.endsBefore) unseen.push(...maze.ends, ...this.endsBefore)
    Object.assign(maze, { start: this.startBefore, ends: this.endsBefore })
    this.touched.length = this.before.length = 0
  }

  private toggleWall(cell: number, side: number, next: number): void {
    const { cells } = this.maze
    this.write(cell, (cells[cell] & OPEN_SIDES) ^ (1 << side))
    this.write(next, (cells[next] & OPEN_SIDES) ^ (1 << backSide(this.grid, cell, side)))
  }

  private write(cell: number, byte: number): void {
    this.touched.push(cell)
    this.unseen.push(cell)
    this.before.push(this.maze.cells[cell])
    this.maze.cells[cell] = byte
  }
}
