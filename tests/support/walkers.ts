import { Rng } from '@shared/base/rng'
import { firstSide, OPEN_SIDES } from '@shared/maze/cell'
import { cellOfNode, graphOf } from '@shared/maze/graph'
import { neighbour } from '@shared/maze/grid'
import type { Maze } from '@shared/maze/maze'

/** Simulated people, which share no code with the difficulty model: they really walk, and their tracing is counted. */
export interface Walker {
  /** Dead ends of up to this many rooms are not entered. */
  sight: number
  /** Picks one of the open ways, given each one's distance from the goal along the two axes. */
  choose(ways: { dx: number; dy: number }[], rng: Rng): number
}

const indexOfLeast = (values: number[]) => values.indexOf(Math.min(...values))

export const WALKERS = {
  /** Takes the way nearest to the goal three times in four. */
  greedy: {
    sight: 3,
    choose: (ways, rng) =>
      rng.below(2) ? indexOfLeast(ways.map(({ dx, dy }) => dx + dy + rng.fraction() / 100)) : rng.below(ways.length),
  },
  /** Sees farther than the model allows for, and judges distance with a shaky eye. */
  keen: {
    sight: 5,
    choose: (ways, rng) => indexOfLeast(ways.map(({ dx, dy }) => Math.hypot(dx, dy) + 3 * rng.fraction())),
  },
  /** Sees nothing and tosses a coin. */
  blind: { sight: 0, choose: (ways, rng) => rng.below(ways.length) },
} satisfies Record<string, Walker>

/** The mean number of rooms that a depth-first pencil traces, from the easier end. */
export function roomsTraced(maze: Maze, walker: Walker, walks = 40): number {
  const graph = graphOf(maze)
  const { geometry } = graph.grid
  const rng = new Rng(1)
  const exits = Array.from(graph.nodes, (byte, node) => {
    const nodes: number[] = []
    for (let rest = byte & OPEN_SIDES; rest; rest &= rest - 1) nodes.push(neighbour(graph, node, firstSide(rest)))
    return nodes
  })
  const walk = (from: number, goal: number) => {
    const leadsOn = (node: number, behind: number, sight: number): boolean =>
      node === goal || sight === 0 || exits[node].some((next) => next !== behind && leadsOn(next, node, sight - 1))
    const seen = new Set([from])
    for (const trail = [from]; trail.at(-1) !== goal;) {
      const here = trail.at(-1)!
      const ways = exits[here].filter((next) => !seen.has(next) && leadsOn(next, here, walker.sight))
      if (ways.length === 0) {
        trail.pop()
        continue
      }
      const offsets = ways.map((next) => ({
        dx: Math.abs(geometry.centreX(cellOfNode(graph, next)) - geometry.centreX(goal)),
        dy: Math.abs(geometry.centreY(cellOfNode(graph, next)) - geometry.centreY(goal)),
      }))
      const next = ways[walker.choose(offsets, rng)]
      seen.add(next)
      trail.push(next)
    }
    return seen.size
  }
  const mean = (from: number, goal: number) =>
    Array.from({ length: walks }, () => walk(from, goal)).reduce((sum, rooms) => sum + rooms) / walks
  return Math.min(mean(maze.start, maze.ends[0]), mean(maze.ends[0], maze.start))
}
