import type { Progress } from '../base/job-context'
import type { Rng } from '../base/rng'
import { grow } from '../generate/grow'
import { makeExpert } from '../generate/expert'
import { aimAt, type AimOptions } from '../generate/tune/target'
import { tune } from '../generate/tune/tune'
import { blockOfRoom, latticeOf, roomsOf, type Lattice } from '../maze/blocks'
import { EAST, isFloor, isOpen, NO_CELL, SOLID, SOUTH } from '../maze/cell'
import { neighbour, sideToward } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import { LEVELS, type Level } from '../maze/level'
import { carve, hasStartAndEnd, linkBlocks, seal, type Maze } from '../maze/maze'
import { borderedLattice, isPillar } from './block-roles'
import { Parts } from './parts'
import { digTunnels } from './tunnels'

/** What may change, by cell. Among thin walls it is the sides, set on both sides of a wall; among blocks, 1 for the block. */
export type Free = Uint8Array

export interface Growth {
  rng: Rng
  makesLoops?: boolean
  /** Opens doors until all the rooms that can be joined are, in place. */
  complete(rooms: Maze, doors: Uint8Array): void
}

export const tunedGrowth = (level: Level, rng: Rng, progress?: Progress, options?: AimOptions): Growth => ({
  rng,
  makesLoops: level === 'expert',
  complete(rooms, doors) {
    grow(rooms, doors, rng)
    if (!hasStartAndEnd(rooms)) return
    tune(rooms, doors, aimAt(LEVELS.indexOf(level), options), rng, progress)
    if (level === 'expert') makeExpert(rooms, doors, rng)
  },
})

/** Takes the way along some cells out of what may change. */
export function pin(maze: Maze, free: Free, way: Int32Array): void {
  if (maze.style === 'blocks') for (const cell of way) free[cell] = 0
  else {
    const grid = gridOf(maze)
    for (let index = 1; index < way.length; index++)
      seal(free, grid, way[index], sideToward(grid, way[index], way[index - 1]))
  }
}

/** Closes all that is free and grows a new maze there, in place. */
export function regrow(maze: Maze, free: Free, growth: Growth): void {
  if (maze.style === 'blocks') return regrowBlocks(maze, free, growth)
  for (let cell = 0; cell < free.length; cell++) maze.cells[cell] &= ~free[cell]
  growth.complete(maze, free)
}

/** The generator lays out rooms and doors. What stays need not lie on their lattice, so each block is checked as it opens. */
function regrowBlocks(maze: Maze, freeOrEndpoint: Free, growth: Growth): void {
  const { cells } = maze
  if (maze.rows === 1 || maze.cols === 1) return
  const ownLattice = latticeOf(maze)
  const lattice = ownLattice ?? borderedLattice(maze)
  const free = freeOrEndpoint.slice()
  for (const cell of [maze.start, ...maze.ends]) if (cell !== NO_CELL) free[cell] = 0
  for (let cell = 0; cell < cells.length; cell++) if (free[cell]) cells[cell] = SOLID
  linkBlocks(maze)

  const parts = Parts.of(maze, null)
  const open = (block: number, allowLoops = false): boolean =>
    free[block] === 1 && cells[block] === SOLID && parts.openBlocks(cells, [block], allowLoops)
  const roomCount = lattice.rows * lattice.cols
  for (let room = 0; room < roomCount; room++) open(blockOfRoom(maze, lattice, room))
  linkBlocks(maze)

  const rooms = growRooms(maze, lattice, free, growth)
  forEachDoor(maze, lattice, (door, room, side) => isOpen(rooms.cells[room], side) && open(door, growth.makesLoops))
  // On a side of even length the last doors lead nowhere. Left shut, they would double the border.
  forEachDoor(
    maze,
    lattice,
    (door, room, side) => isFloor(rooms.cells[room]) && facesRim(maze, door, side) && open(door),
  )
  linkBlocks(maze)

  const mayDig = (cell: number): boolean => free[cell] === 1 && !(ownLattice && isPillar(maze, ownLattice, cell))
  if (!parts.joinsAllFloor(cells)) digTunnels(maze, parts, mayDig, false, growth.rng)
}

const facesRim = ({ rows, cols }: Maze, door: number, side: number): boolean =>
  side === EAST ? door % cols === cols - 2 : Math.floor(door / cols) === rows - 2

function growRooms(maze: Maze, lattice: Lattice, free: Free, growth: Growth): Maze {
  const rooms = roomsOf(maze, lattice)
  const grid = gridOf(rooms)
  // An endpoint on a pillar has no room yet. For tuning, the one at its corner is near enough.
  const roomNear = (block: number): number =>
    grid.cellOf((Math.floor(block / maze.cols) - lattice.firstRow) >> 1, ((block % maze.cols) - lattice.firstCol) >> 1)
  if (rooms.start === NO_CELL && maze.start !== NO_CELL) rooms.start = roomNear(maze.start)
  if (rooms.ends.includes(NO_CELL)) rooms.ends = maze.ends.map(roomNear).filter((end) => end !== NO_CELL)
  const doors = new Uint8Array(grid.size)
  forEachDoor(maze, lattice, (door, room, side) => {
    const joinsRooms = isFloor(rooms.cells[room]) && isFloor(rooms.cells[neighbour(grid, room, side)])
    if (free[door] && joinsRooms) carve(doors, grid, room, side)
  })
  growth.complete(rooms, doors)
  return rooms
}

/** Visits each block between two rooms, with the room to its west or north and the side of that room. */
function forEachDoor(maze: Maze, lattice: Lattice, visit: (door: number, room: number, side: number) => void): void {
  for (let row = 0, room = 0; row < lattice.rows; row++) {
    for (let col = 0, block = blockOfRoom(maze, lattice, room); col < lattice.cols; col++, room++, block += 2) {
      if (col < lattice.cols - 1) visit(block + 1, room, EAST)
      if (row < lattice.rows - 1) visit(block + maze.cols, room, SOUTH)
    }
  }
}
