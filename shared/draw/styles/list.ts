import { LIMITS } from '../../base/limits'
import type { DrawingStyle } from '../../maze/look'
import { lines } from './lines'
import { rounded } from './rounded'
import { sketch } from './sketch'
import type { Style, Subject } from './style'
import { tubes } from './tubes'

const STYLES: Record<DrawingStyle, Style> = { lines, rounded, tubes, sketch }

export function styleOf({ maze, look, isWoven }: Subject): Style {
  const style = maze.cells.length > LIMITS.styledCells ? lines : STYLES[look.style]
  // Crossings need corridors with edges of their own. The ribbons of `lines` have square corners, and fit no mesh.
  return isWoven && (style === rounded || (style === lines && maze.mesh)) ? tubes : style
}
