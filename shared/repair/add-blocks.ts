import { survey } from '../analyze/survey'
import { InputError } from '../base/input-error'
import { IntList } from '../base/int-list'
import type { Rng } from '../base/rng'
import { latticeOf } from '../maze/blocks'
import { countSides, firstSide, isFloor, SOLID } from '../maze/cell'
import { graphOf, type Graph } from '../maze/graph'
import { neighbour } from '../maze/grid'
import { copyMaze, linkBlocks, type Maze } from '../maze/maze'
import { borderedLattice, isBorder, isPillar, stepsOffRoom } from '../reshape/block-roles'
import { Parts } from '../reshape/parts'
import { unbury } from '../reshape/repaint'
import { digTunnels } from '../reshape/tunnels'
import { shortest } from '../solve/shortest'
import { waysToOtherEnds } from './other-ends'

/** The last turn, which `stepsOffRoom` gives them. */
const PILLARS = 2

/**
 * Fills blocks until one route is left. A block takes up room and can seal others off, so it tries two ways to choose them:
 * doors and pillars, as in a generated maze, and for free-hand drawing the blocks of plain corridors.
 */
export function addBlocks(maze: Maze, route: Int32Array, rng: Rng): Maze {
  const before = survey(maze)
  const lattice = latticeOf(maze) ?? borderedLattice(maze)
  const pillared = unbury({
    ...maze,
    cells: maze.cells.map((byte, cell) => (isFloor(byte) && isPillar(maze, lattice, cell) ? SOLID : byte)),
  })
  const ways: [Int32Array, (block: number) => number][] = [
    [shortest(graphOf(pillared)) ?? route, (block) => stepsOffRoom(maze, lattice, block)],
    [route, (block) => +(countSides(maze.cells[block]) === 2)],
  ]
  let best = { maze, route, sealed: Infinity }
  for (const [kept, turnOf] of ways) {
    const filled = fillAround(maze, kept, turnOf, rng)
    const sealed = filled ? (survey(filled).unreachable ?? 0) : Infinity
    if (filled && sealed < best.sealed) best = { maze: filled, route: kept, sealed }
    if (sealed <= Number(before.unreachable)) return best.maze
  }
  if (best.sealed === Infinity) {
    throw new InputError('Two ends lie beside the same block, so each is a solution. Move one of them first.')
  }
  const border = isBorder(maze)
  digTunnels(best.maze, Parts.of(best.maze, best.route), (block) => !border(block), true, rng)
  // A pocket that no tunnel can reach becomes wall.
  survey(best.maze).cutOff?.forEach((isCutOff, block) => {
    if (isCutOff && !before.cutOff?.[block]) best.maze.cells[block] = SOLID
  })
  return unbury(best.maze)
}

/**
 * Fills all but the route, then opens again, turn by turn, each block that makes no second solution.
 * Null if another end touches the route.
 */
function fillAround(source: Maze, route: Int32Array, turnOf: (block: number) => number, rng: Rng): Maze | null {
  const graph = graphOf(source)
  const ownEnd = route[route.length - 1]
  const besideRoute = source.ends.length > 1 ? blocksBeside(graph, route.subarray(0, -1)) : new Set<number>()
  if (source.ends.some((end) => end !== ownEnd && besideRoute.has(end))) return null
  const isKept = new Uint8Array(graph.size)
  for (const way of [route, source.ends, ...waysToOtherEnds(graph, ownEnd, besideRoute)]) {
    for (const block of way) isKept[block] = 1
  }

  const maze = copyMaze(source)
  const { cells } = maze
  const turns: IntList[] = []
  for (let block = 0; block < cells.length; block++) {
    if (isKept[block] || !isFloor(cells[block])) continue
    ;(turns[turnOf(block)] ??= new IntList()).push(block)
    cells[block] = SOLID
  }
  linkBlocks(maze)
  const parts = Parts.of(maze, route)
  turns.forEach((blocks, turn) => {
    for (const block of rng.shuffle(blocks.toArray())) {
      // A pillar beside a filled door stays, so that the new walls join up.
      if (turn === PILLARS && [...blocksBeside(graph, [block])].some((door) => cells[door] === SOLID)) continue
      parts.openBlocks(cells, [block], true)
    }
  })
  linkBlocks(maze)
  return maze
}

function blocksBeside(graph: Graph, blocks: Iterable<number>): Set<number> {
  const beside = new Set<number>()
  for (const block of blocks) {
    for (let rest = graph.nodes[block]; rest; rest &= rest - 1) beside.add(neighbour(graph, block, firstSide(rest)))
  }
  return beside
}
