import { firstSide, NO_CELL, OUTSIDE } from '../maze/cell'
import { centreOf, distance, type Point } from '../maze/geometry'
import { innerSidesOf, neighbour } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import type { Maze } from '../maze/maze'
import { borderedLattice, isRim, isRoom } from './block-roles'
import { nearestCell } from './nearest-cell'

/** The search runs while a pointer moves, so it gives up on a detour that needs more rooms looked at than this. */
const mostRoomsFor = (steps: number): number => 25_000 + 20 * steps

/** Tells whether a drawn route may use a cell. */
function isUsable(maze: Maze): (cell: number) => boolean {
  const rim = isRim(maze)
  return (cell) => maze.cells[cell] !== OUTSIDE && !(maze.style === 'blocks' && rim(cell))
}

/** The room that a drawn route takes for a point: the cell there, or among blocks the nearest room. NO_CELL if none. */
export function routeRoomAt(maze: Maze, point: Point): number {
  const { geometry } = gridOf(maze)
  const cell = geometry.cellAt(point.x, point.y)
  if (cell === NO_CELL || maze.cells[cell] === OUTSIDE) return NO_CELL
  if (maze.style === 'walls') return cell
  const usable = isUsable(maze)
  const lattice = borderedLattice(maze)
  return nearestCell(geometry, point, (block) => isRoom(maze, lattice, block) && usable(block))
}

/**
 * The shortest path between two rooms, both included, that ignores walls and keeps off `avoid` and the outside. Among blocks
 * it lists the doors too. `from` may be in `avoid`. Null if there is none, or only a very long way round.
 * This is A* on a map instead of arrays, so that it costs nothing for the part of the maze that it does not look at.
 */
export function freePath(maze: Maze, from: number, to: number, avoid: { has(cell: number): boolean }): number[] | null {
  const grid = gridOf(maze)
  const { geometry, leastSteps } = grid
  const usable = isUsable(maze)
  const isFree = (cell: number): boolean => cell !== NO_CELL && usable(cell) && !avoid.has(cell)
  if (from !== to && !isFree(to)) return null
  const stride = maze.style === 'blocks' ? 2 : 1
  const target = centreOf(geometry, to)
  const away = (cell: number): number => distance(centreOf(geometry, cell), target)

  const cameFrom = new Map<number, number>()
  const mostRooms = mostRoomsFor(leastSteps(from, to))
  /** Steps, by how much longer than the straight way they make the path. */
  const byDetour: [room: number, previous: number][][] = [[[from, NO_CELL]]]
  for (let detour = 0; detour < byDetour.length && cameFrom.size < mostRooms;) {
    const step = byDetour[detour]?.pop()
    if (!step) detour++
    if (!step || cameFrom.has(step[0])) continue
    const [room, previous] = step
    cameFrom.set(room, previous)
    if (room === to) return pathTo(to, cameFrom, stride)

    const rooms: number[] = []
    for (let rest = innerSidesOf(grid, room); rest; rest &= rest - 1) {
      const beside = neighbour(grid, room, firstSide(rest))
      const next = stride === 1 ? beside : neighbour(grid, beside, firstSide(rest))
      if (!cameFrom.has(next) && isFree(beside) && isFree(next)) rooms.push(next)
    }
    // The room nearest to the target goes on top, so of equal paths the one that heads straight there wins.
    for (const next of rooms.sort((a, b) => away(b) - away(a))) {
      ;(byDetour[detour + stride + leastSteps(next, to) - leastSteps(room, to)] ??= []).push([next, room])
    }
  }
  return null
}

function pathTo(last: number, cameFrom: Map<number, number>, stride: number): number[] {
  const path: number[] = []
  for (let room = last; room !== NO_CELL; room = cameFrom.get(room) ?? NO_CELL) {
    if (stride === 2 && path.length > 0) path.push((room + path[path.length - 1]) / 2)
    path.push(room)
  }
  return path.reverse()
}
