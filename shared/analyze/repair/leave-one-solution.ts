import { doorsOf } from '../../generate/doors'
import { InputError } from '../../input-error'
import { latticeOf } from '../../maze/blocks'
import { countSides, CROSSING_BYTE, firstSide, isFloor, OPEN_SIDES, SOLID } from '../../maze/cell'
import { Edit } from '../../maze/edit'
import { cellOfNode, graphOf, type Graph } from '../../maze/graph'
import { neighbour } from '../../maze/grid'
import { copyMaze, linkBlocks, type Maze } from '../../maze/maze'
import type { Rng } from '../../maze/rng'
import { isRoom } from '../../reshape/block-roles'
import { Parts } from '../../reshape/parts'
import { aimAt, regrow } from '../../reshape/regrow'
import { flood } from '../../solve/flood'
import { IntList } from '../../solve/int-list'
import { routeTo, SEEN } from '../../solve/marks'
import { requireEndpoints } from '../../solve/solve'
import { nodeOfStep, sideOfStep, stepOf } from '../../solve/step'
import { survey } from '../survey'

/** Keeps a shortest route and walls off the others. Loops that are no second solution stay. It only ever adds walls. */
export function leaveOneSolution(maze: Maze, rng: Rng): void {
  requireEndpoints(maze)
  let state = survey(maze)
  if (state.solutions === 'several' && isOpenGround(maze, state.loops)) {
    const grown = copyMaze(maze)
    regrow(grown, whatIsOpen(maze), rng, aimAt('medium'))
    const grownState = survey(grown)
    if (grownState.route && Number(grownState.unreachable) <= Number(state.unreachable)) {
      maze.cells = grown.cells
      state = grownState
    }
  }
  if (maze.style === 'blocks') {
    if (state.route && state.solutions === 'several') addBlocks(maze, state.route, rng)
    return
  }
  // A wall that closes on a crossing makes a junction of it, which can need another round.
  for (; state.route && state.solutions === 'several'; state = survey(maze)) addWalls(maze, state.route, rng)
}

/** With hardly a wall to go by, the shortest route is a dull line, and a whole maze serves better. */
function isOpenGround({ cells, shape }: Maze, loops: number): boolean {
  const loopsPerOpenCell = { triangle: 0.5, square: 1, circle: 1, hex: 2 }[shape]
  return loops > 0.45 * loopsPerOpenCell * cells.reduce((floor, byte) => floor + +isFloor(byte), 0)
}

const whatIsOpen = (maze: Maze): Uint8Array =>
  maze.style === 'blocks'
    ? maze.cells.map((byte) => +isFloor(byte))
    : doorsOf(maze).map((sides, cell) => sides & maze.cells[cell])

/** Any other end can stay in reach only by a way from the route's own end, clear of `barred`. These are such ways. */
function waysToOtherEnds(graph: Graph, ownEnd: number, barred: Iterable<number>): Int32Array[] {
  if (graph.ends.length === 1) return []
  const nodes = graph.nodes.slice()
  for (const node of barred) if (node !== ownEnd) nodes[node] = 0
  const { marks } = flood({ ...graph, nodes, start: ownEnd }, 'everywhere')
  return graph.ends.filter((end) => marks[end] & SEEN).map((end) => routeTo(graph, marks, end))
}

function blocksBeside(graph: Graph, blocks: Int32Array): Set<number> {
  const beside = new Set<number>()
  for (const block of blocks) {
    for (let rest = graph.nodes[block]; rest; rest &= rest - 1) beside.add(neighbour(graph, block, firstSide(rest)))
  }
  return beside
}

/** Takes the passages one by one, and closes those that would join two branches of the route. */
function addWalls(maze: Maze, route: Int32Array, rng: Rng): void {
  const graph = graphOf(copyMaze(maze))
  const parts = new Parts(graph, route)
  for (const way of waysToOtherEnds(graph, route[route.length - 1], route))
    for (const node of way) parts.join(node, way[0])
  const onRoute = new Uint8Array(graph.size)
  for (const node of route) onRoute[node] = 1

  const atCrossings = new IntList()
  const others = new IntList()
  const isCrossing = (node: number): boolean => maze.cells[cellOfNode(graph, node)] === CROSSING_BYTE
  for (let node = 0; node < graph.size; node++) {
    for (let rest = graph.nodes[node] & OPEN_SIDES; rest; rest &= rest - 1) {
      const next = neighbour(graph, node, firstSide(rest))
      if (next < node || (onRoute[node] && onRoute[next])) continue
      ;(isCrossing(node) || isCrossing(next) ? atCrossings : others).push(stepOf(node, firstSide(rest)))
    }
  }
  const edit = new Edit(maze)
  for (const steps of [atCrossings, others]) {
    for (const step of rng.shuffle(steps.toArray())) {
      const [node, side] = [nodeOfStep(step), sideOfStep(step)]
      if (!parts.join(node, neighbour(graph, node, side))) edit.setWall(cellOfNode(graph, node), side, true)
    }
  }
}

/** Fills all but the route, then opens again each block that can be. Corridors come last: filling one seals nothing off. */
function addBlocks(maze: Maze, route: Int32Array, rng: Rng): void {
  const { cells } = maze
  const lattice = latticeOf(maze)
  const graph = graphOf(maze)
  const ownEnd = route[route.length - 1]
  const besideRoute = maze.ends.length > 1 ? blocksBeside(graph, route.subarray(0, -1)) : new Set<number>()
  if (maze.ends.some((end) => end !== ownEnd && besideRoute.has(end))) {
    throw new InputError('Two ends lie beside the same block, so each is a solution. Move one of them first.')
  }
  const lifted = whatIsOpen(maze)
  const kept = [route, maze.ends, ...waysToOtherEnds(graph, ownEnd, besideRoute)]
  for (const way of kept) for (const cell of way) lifted[cell] = 0

  const junctions = new IntList()
  const corridors = new IntList()
  for (let cell = 0; cell < cells.length; cell++) {
    if (!lifted[cell]) continue
    const isJunction = lattice ? isRoom(maze, lattice, cell) : countSides(cells[cell]) !== 2
    ;(isJunction ? junctions : corridors).push(cell)
    cells[cell] = SOLID
  }
  linkBlocks(maze)
  const parts = Parts.of(maze, route)
  for (const blocks of [junctions.toArray(), rng.shuffle(corridors.toArray())]) {
    for (const block of blocks) parts.openBlocks(cells, [block], true)
  }
  linkBlocks(maze)
}
