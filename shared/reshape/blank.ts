import { fitMesh } from '../generate/fit/fit'
import { layOutPlot } from '../generate/plot'
import type { WallStyle } from '../maze/cells'
import { blankMaze, openAllWalls, type Maze } from '../maze/maze'
import { shapeOf, type GridSize } from '../maze/shapes/list'

/** What New gives, on any shape. */
export function blank({ size, style }: { size: GridSize; style: WallStyle }): Maze {
  if (!shapeOf(size).isScattered || style === 'blocks') return blankMaze(size, style)
  const { maze } = layOutPlot({ ...size, endpoints: 'corners' }, fitMesh(size))
  openAllWalls(maze)
  return maze
}
