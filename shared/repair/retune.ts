import { downhillTo, routeDown } from '../analyze/difficulty/downhill'
import { measureDifficulty, type Difficulty } from '../analyze/difficulty/measure'
import { guardQualities, type Spoils } from '../analyze/qualities'
import { InputError } from '../base/input-error'
import type { Progress } from '../base/job-context'
import { Rng } from '../base/rng'
import { doorsOf, shutDoors } from '../generate/doors'
import { makeExpert } from '../generate/expert'
import { joinUp } from '../generate/join-up'
import { aimAt } from '../generate/tune/target'
import { tune } from '../generate/tune/tune'
import { blockOfRoom, latticeOf, roomsOf, type Lattice } from '../maze/blocks'
import { EAST, firstSide, FLOOR, isFloor, isOpen, NO_CELL, SOLID, SOUTH } from '../maze/cell'
import { Edit } from '../maze/edit'
import { cellOfNode, graphOf } from '../maze/graph'
import { neighbour, sideToward } from '../maze/grid'
import { gridOf } from '../maze/grid-of'
import { LEVELS } from '../maze/level'
import { carve, copyMaze, seal, type Maze } from '../maze/maze'
import { Parts } from '../reshape/parts'
import { shortest } from '../solve/shortest'
import { aimPast, wasteOneStep } from './one-step'
import { waysToOtherEnds } from './other-ends'
import { shiftBlocks } from './shift-blocks'

export type Direction = 'easier' | 'harder'

/** In a larger maze each try takes long, so the first gain will do. */
const MOST_CELLS_TRIED_AGAIN = 100_000

/** The same maze with as few walls moved as it takes to make it noticeably easier or harder. Its start and ends stay. */
export function retune(maze: Maze, direction: Direction, seed: number, progress?: Progress): Maze {
  const before = measureDifficulty(maze)
  if (!before) throw new InputError(`Only a maze that has a solution can be made ${direction}.`)
  const sign = direction === 'harder' ? 1 : -1
  const waste = wasteOneStep(before, sign)

  const spoils = guardQualities(maze)
  let best = maze
  let most = 0
  for (const candidate of candidates(maze, before, waste, sign, spoils, new Rng(seed), progress)) {
    const after = measureDifficulty(candidate)
    if (!after) continue
    const [wasteGain, scoreGain] = [sign * (after.waste - before.waste), sign * (after.score - before.score)]
    // A longer or shorter route counts, but only where wrong turns leave nothing to choose.
    const gain = wasteGain + scoreGain / before.rooms
    if (wasteGain < 0 || scoreGain <= 0 || gain <= most || spoils(candidate)) continue
    ;[best, most] = [candidate, gain]
    if (maze.cells.length > MOST_CELLS_TRIED_AGAIN) break
    if (2 * wasteGain >= Math.abs(waste - before.waste) || (sign > 0 && after.level !== before.level)) break
  }
  if (most > 0) return best
  throw new InputError(
    `No way was found to make this maze ${direction} that keeps its start, its end and what is good about it.`,
  )
}

/** Gentlest first. */
function* candidates(
  maze: Maze,
  before: Difficulty,
  waste: number,
  sign: number,
  spoils: Spoils,
  rng: Rng,
  progress?: Progress,
): Generator<Maze> {
  const lattice = latticeOf(maze)
  const rooms = lattice ? roomsOf(maze, lattice) : maze
  if (rooms.style !== 'walls' || rooms.start === NO_CELL || rooms.ends.includes(NO_CELL)) {
    const step = Math.max(2 * Math.abs(waste - before.waste), before.score / 4)
    return yield shiftBlocks(maze, before.score + sign * step, sign, spoils, rng)
  }
  const doors = doorsOf(rooms)
  if (lattice) fixDoorsUnderEndpoints(maze, lattice, rooms, doors)
  const end = fixWaysToOtherEnds(rooms, doors)
  const restyled = (tuned: Maze): Maze => (lattice ? withDoorsOf(tuned, maze, lattice, doors) : tuned)
  const withLoops = (source: Maze): Maze => {
    const looped = copyMaze(source)
    makeExpert(looped, doors, rng)
    return restyled(looped)
  }
  const nextLevel = Math.max(0, LEVELS.indexOf(before.level) + sign)
  const aims = [aimPast(waste, sign, 'few walls'), aimPast(waste, sign, 'any branch')]
  // The route is given up last, and never for the little that an expert maze has left to gain.
  if (nextLevel < LEVELS.length) aims.push(aimPast(waste, sign, 'the route too'), aimAt(nextLevel))
  for (const [index, aim] of aims.entries()) {
    const tree = spanningTree({ ...rooms, ends: [end] }, doors, rng)
    const loops = rooms.cells.map((byte, cell) => byte & ~tree.cells[cell])
    tune(tree, doors, aim, rng, (done) => progress?.((index + done) / aims.length))
    tree.ends = rooms.ends
    if (loops.some(Boolean)) yield restyled(withSideLoops(tree, loops))
    yield restyled(tree)
    if (nextLevel >= LEVELS.indexOf('expert')) yield withLoops(tree)
  }
}

/** Returns the end that the shortest route reaches. The others stay behind it, where they are no second solution. */
function fixWaysToOtherEnds(rooms: Maze, doors: Uint8Array): number {
  const graph = graphOf(rooms)
  const route = rooms.ends.length > 1 ? shortest(graph) : null
  if (!route) return rooms.ends[0]
  const end = route[route.length - 1]
  for (const way of waysToOtherEnds(graph, end, route))
    for (const node of way.subarray(1)) shutDoors(doors, graph.grid, cellOfNode(graph, node))
  return end
}

/** Opens again those of the loops' doors that make no second solution. */
function withSideLoops(tree: Maze, loops: Uint8Array): Maze {
  const maze = copyMaze(tree)
  const grid = gridOf(maze)
  const parts = Parts.of(tree, shortest(graphOf(tree)))
  loops.forEach((sides, cell) => {
    for (let rest = sides; rest; rest &= rest - 1) {
      if (parts.join(cell, neighbour(grid, cell, firstSide(rest)))) carve(maze.cells, grid, cell, firstSide(rest))
    }
  })
  return maze
}

/** The maze without its loops, but with its shortest route. */
function spanningTree(maze: Maze, doors: Uint8Array, rng: Rng): Maze {
  const graph = graphOf(maze)
  const downhill = downhillTo(graph, maze.ends)
  if (!downhill.hasLoops) return copyMaze(maze)
  const tree = { ...maze, cells: maze.cells.map((byte, cell) => byte & ~doors[cell]) }
  const route = routeDown(graph, downhill, maze.start)
  const onRoute = new Uint8Array(doors.length)
  for (let index = 1; index < route.length; index++) {
    carve(onRoute, graph.grid, cellOfNode(graph, route[index]), sideToward(graph, route[index], route[index - 1]))
  }
  const passages = doors.map((sides, cell) => sides & maze.cells[cell])
  joinUp(
    tree,
    rng,
    passages.map((sides, cell) => sides & onRoute[cell]),
    passages,
  )
  return tree
}

/** A start or end may stand in a doorway, which then has to stay open. */
function fixDoorsUnderEndpoints(blocks: Maze, lattice: Lattice, rooms: Maze, doors: Uint8Array): void {
  const endpoints = new Set([blocks.start, ...blocks.ends])
  for (const room of [rooms.start, ...rooms.ends]) {
    for (let rest = doors[room]; rest; rest &= rest - 1) {
      const doorway = neighbour(gridOf(blocks), blockOfRoom(blocks, lattice, room), firstSide(rest))
      if (endpoints.has(doorway)) seal(doors, gridOf(rooms), room, firstSide(rest))
    }
  }
}

/** The blocks, with their doorways opened and closed as in these rooms. */
function withDoorsOf(rooms: Maze, blocks: Maze, lattice: Lattice, doors: Uint8Array): Maze {
  const edit = new Edit(copyMaze(blocks))
  for (let room = 0; room < doors.length; room++) {
    for (const side of [EAST, SOUTH]) {
      if (!isOpen(doors[room], side)) continue
      const doorway = neighbour(edit.grid, blockOfRoom(blocks, lattice, room), side)
      const isPassage = isOpen(rooms.cells[room], side)
      if (isPassage !== isFloor(blocks.cells[doorway])) edit.setKind(doorway, isPassage ? FLOOR : SOLID)
    }
  }
  return edit.maze
}
