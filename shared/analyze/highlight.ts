import { countSides, NO_CELL } from '../maze/cell'
import { cellOfNode, graphOf, type Graph } from '../maze/graph'
import type { Maze } from '../maze/maze'
import { flood } from '../solve/flood'
import { downhillTo } from './difficulty/downhill'
import { chancesOfWaste, measureDifficulty } from './difficulty/measure'
import { cellsOnLoops } from './loops'
import { unreachableCells } from './survey'

export type HighlightKind = 'traps' | 'decisions' | 'deadEnds' | 'loops' | 'unreachable' | 'distance'

export interface Highlight {
  /** By cell: 0 is not lit and 255 is. Distance runs from 1 at the start to 255 at the farthest cell, and a trap with its chance. */
  cells: Uint8Array
  /** For distance: the steps to the farthest cell. */
  farthest?: number
}

const LIT = 255

/** Nothing is lit where the kind does not apply. */
export function highlight({ maze, kind }: { maze: Maze; kind: HighlightKind }): Highlight {
  const graph = graphOf(maze)
  if (kind === 'loops') return light(cellsOnLoops(graph))
  if (kind === 'deadEnds') return light(deadEndCells(maze))
  if (maze.start === NO_CELL) return { cells: new Uint8Array(maze.cells.length) }
  if (kind === 'unreachable') return light(unreachableCells(graph, flood(graph, 'everywhere').marks))
  if (kind === 'distance') return distances(graph)
  if (kind === 'traps') return { cells: new Uint8Array(chancesOfWaste(maze).map((chance) => Math.ceil(LIT * chance))) }
  const cells = new Uint8Array(maze.cells.length)
  for (const cell of measureDifficulty(maze)?.decisionCells ?? []) cells[cell] = LIT
  return { cells }
}

function light(cells: Uint8Array): Highlight {
  for (let cell = 0; cell < cells.length; cell++) cells[cell] *= LIT
  return { cells }
}

function deadEndCells({ cells, start, ends }: Maze): Uint8Array {
  const tips = new Uint8Array(cells.length)
  for (let cell = 0; cell < cells.length; cell++) tips[cell] = +(countSides(cells[cell]) === 1 && cell !== start)
  for (const end of ends) tips[end] = 0
  return tips
}

function distances(graph: Graph): Highlight {
  const { order, heights } = downhillTo(graph, [graph.start])
  const farthest = heights[order[order.length - 1]] - 1
  const shadesPerStep = (LIT - 1) / Math.max(1, farthest)
  const cells = new Uint8Array(graph.grid.size)
  // The nearer corridor of a crossing is written last.
  for (let index = order.length - 1; index >= 0; index--) {
    cells[cellOfNode(graph, order[index])] = 1 + Math.round((heights[order[index]] - 1) * shadesPerStep)
  }
  return { cells, farthest }
}
