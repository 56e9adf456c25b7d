import { latticeOf, toBlocks, toWalls } from '../maze/blocks'
import { useOpenings } from '../maze/border-gaps'
import { NO_CELL, OUTSIDE } from '../maze/cell'
import { copyMaze, hasStartAndEnd, type Maze } from '../maze/maze'
import { useContestEndpoints } from './endpoints'
import { FORMATS, type FormatName } from './formats'

export const BECOMES_BLOCKS = 'Thin walls become blocks.'

/** A maze as a format holds it. */
export function heldBy(format: FormatName, maze: Maze): Maze {
  const { holds = 'anything' } = FORMATS[format]
  const cells = { ...maze, mesh: undefined }
  return holds === 'anything' ? maze : holds === 'blocks' ? toBlocks(cells) : holds === 'walls' ? toWalls(cells) : cells
}

/** How a maze would differ if the file were opened again, a sentence each. `held` is what `heldBy` made of it. */
export function changesOf(format: FormatName, maze: Maze, held: Maze): string[] {
  if (FORMATS[format].holds === 'anything') return []
  const hasAnyEnd = maze.start !== NO_CELL || maze.ends.length > 0
  const keepsEnds = format !== 'movingai'
  return [
    maze.style === 'walls' && held.style === 'blocks' && BECOMES_BLOCKS,
    maze.style === 'blocks' && held.style === 'walls' && 'Blocks become thin walls.',
    maze.style !== held.style &&
      held.style === 'walls' &&
      isInDoorway(maze) &&
      'A start or an end in a doorway moves into its room.',
    maze.mesh !== undefined && 'The drawing is left out: only its cells are kept.',
    maze.cells.includes(OUTSIDE) && 'Cells outside the outline become walls.',
    !keepsEnds && hasAnyEnd && 'The start and the end are left out.',
    keepsEnds &&
      gainsEnds(held) &&
      'A missing start or end will be taken from the gaps in the border when the file is opened.',
    gainsContestEnds(held) &&
      'A missing start or end may be taken from the rules of a micromouse contest when the file is opened.',
    maze.title !== '' && 'Titles are left out.',
  ].filter((change) => change !== false)
}

function isInDoorway(blocks: Maze): boolean {
  const { firstRow = 0, firstCol = 0 } = latticeOf(blocks) ?? {}
  return [blocks.start, ...blocks.ends].some(
    (cell) => cell !== NO_CELL && ((Math.floor(cell / blocks.cols) - firstRow) | ((cell % blocks.cols) - firstCol)) & 1,
  )
}

function gains(maze: Maze, supply: (maze: Maze) => void): boolean {
  if (hasStartAndEnd(maze)) return false
  const opened = copyMaze(maze)
  supply(opened)
  return opened.start !== maze.start || opened.ends.length !== maze.ends.length
}

const gainsEnds = (maze: Maze): boolean => maze.style === 'blocks' && gains(maze, useOpenings)
const gainsContestEnds = (maze: Maze): boolean => maze.style === 'walls' && gains(maze, useContestEndpoints)
