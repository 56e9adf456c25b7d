import type { MazeDocument } from '../document/document'
import { wantsLandscape, withPreset, type Layout } from '../document/layout'
import { WHITE } from '../maze/look'
import type { Maze } from '../maze/maze'
import { onKdpTrim } from '../pages/kdp'

/** Mazes that get harder are most likely a book, and others a class set. An earlier choice of either stands. */
export function layoutForBatch(layout: Layout, isRamp: boolean): Layout {
  if (layout.preset !== 'sheet') return layout
  return isRamp ? onKdpTrim(withPreset(layout, 'book')) : withPreset(layout, 'class')
}

/** The page turns to landscape when all the mazes come to want that, and back when they no longer do. */
function turnedToSuit(layout: Layout, before: Maze[], after: Maze[]): Layout {
  const landscape = after.every(wantsLandscape)
  return landscape === before.every(wantsLandscape) ? layout : { ...layout, landscape }
}

/** A floor colour that has been chosen for the document holds for a new maze too. */
export function suitedTo({ look }: Layout, maze: Maze): Maze {
  if (!maze.look || look.floorColour === WHITE) return maze
  const own = { ...maze.look }
  delete own.floorColour
  return { ...maze, look: own }
}

export interface Arrival {
  mazes: Maze[]
  isRamp: boolean
  /** They go at the end. Otherwise one maze replaces the current one, and many replace them all. */
  adds: boolean
}

/** A document with newly generated mazes, and the index of the first of those. */
export function withGenerated(
  document: MazeDocument,
  current: number,
  { mazes: generated, isRamp, adds }: Arrival,
): MazeDocument & { index: number } {
  const before = document.mazes
  const fresh = generated.map((maze) => suitedTo(document.layout, maze))
  const isBatch = fresh.length > 1
  const index = adds ? before.length : isBatch ? 0 : current
  const successor = { ...fresh[0], title: before[current].title }
  const mazes = adds ? [...before, ...fresh] : isBatch ? fresh : before.with(current, successor)
  const layout = turnedToSuit(document.layout, before, mazes)
  return { mazes, index, layout: isBatch ? layoutForBatch(layout, isRamp) : layout }
}
