import type { Rng } from '../../base/rng'
import type { Maze } from '../../maze/maze'
import { doorsOf } from '../doors'
import { joinUp } from '../join-up'

/** Kruskal's algorithm: try every wall in random order, and open it if it parts two pieces. Many short dead ends. */
export function kruskal(maze: Maze, rng: Rng): void {
  joinUp(maze, rng, doorsOf(maze))
}
