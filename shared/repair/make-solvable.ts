import { InputError } from '../base/input-error'
import { IntList } from '../base/int-list'
import { latticeOf } from '../maze/blocks'
import { CROSSING_BYTE, firstSide, FLOOR, isFloor, isOpen, NO_CELL, OUTSIDE, SOLID } from '../maze/cell'
import { Edit } from '../maze/edit'
import { cellOfNode, graphOf, nodesToCells } from '../maze/graph'
import { innerSidesOf, neighbour, sideToward } from '../maze/grid'
import type { Maze } from '../maze/maze'
import { isBorder, isPillar } from '../reshape/block-roles'
import { createMarks, END, enter, routeTo, SEEN } from '../solve/marks'
import { requireEndpoints } from '../solve/solve'
import { nodeOfStep, sideOfStep, stepOf } from '../solve/step'

/** Opens the fewest thin walls, or blocks, that join the start to an end. Crossings stay as they are. */
export function makeSolvable(maze: Maze): void {
  requireEndpoints(maze)
  const route = cheapestRoute(maze)
  if (!route) throw new InputError('The outline keeps the start and the end apart, so no wall can join them.')
  openWay(maze, route)
}

export function openWay(maze: Maze, route: Int32Array): void {
  const edit = new Edit(maze)
  for (let index = 1; index < route.length; index++) {
    if (maze.cells[route[index]] === SOLID) edit.setKind(route[index], FLOOR)
    edit.setWall(route[index], sideToward(edit.grid, route[index], route[index - 1]), false)
  }
}

/** What clearing a solid cell spoils. It only chooses between routes that open equally many walls. */
function harmOfClearing(maze: Maze): (cell: number) => number {
  if (maze.style === 'walls') return () => 1
  const lattice = latticeOf(maze)
  const border = isBorder(maze)
  return (cell) => (border(cell) ? 3 : 0) + (lattice && isPillar(maze, lattice, cell) ? 1 : 0)
}

/** Spreads in rounds: all that the start reaches, then all that one more opened wall gives, the least harmful first. */
export function cheapestRoute(maze: Maze): Int32Array | null {
  const graph = graphOf(maze)
  const { nodes, grid } = graph
  const isBlocks = maze.style === 'blocks'
  const harmOf = harmOfClearing(maze)
  const marks = createMarks(graph)
  const stack = new IntList()
  /** The steps through a wall that the next round takes, by the harm done so far. */
  let breaches: IntList[] = []

  /** Covers all that is free from a node, and returns the end if it meets one. */
  function spread(from: number, harm: number): number {
    for (stack.push(from); stack.length > 0;) {
      const node = stack.pop()
      if (marks[node] & END) return node
      const cell = cellOfNode(graph, node)
      for (
        let rest = maze.cells[cell] === CROSSING_BYTE ? nodes[node] : innerSidesOf(grid, cell);
        rest;
        rest &= rest - 1
      ) {
        const side = firstSide(rest)
        const next = neighbour(graph, node, side)
        if (marks[next] & SEEN || nodes[next] === OUTSIDE) continue
        if (isBlocks ? isFloor(nodes[next]) : isOpen(nodes[node], side)) stack.push(enter(graph, marks, node, side))
        else (breaches[harm + (nodes[next] === SOLID ? harmOf(next) : 0)] ??= new IntList()).push(stepOf(node, side))
      }
    }
    return NO_CELL
  }

  let end = spread(graph.start, 0)
  while (end === NO_CELL && breaches.length > 0) {
    const round = breaches
    breaches = []
    round.forEach((steps, harm) => {
      while (end === NO_CELL && steps.length > 0) {
        const step = steps.pop()
        const isNew = !(marks[neighbour(graph, nodeOfStep(step), sideOfStep(step))] & SEEN)
        if (isNew) end = spread(enter(graph, marks, nodeOfStep(step), sideOfStep(step)), harm)
      }
    })
  }
  return end === NO_CELL ? null : nodesToCells(graph, routeTo(graph, marks, end))
}
