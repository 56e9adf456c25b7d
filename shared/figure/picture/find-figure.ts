import type { RgbaPicture } from '../../image/picture'
import type { Box } from '../../maze/geometry'
import { regionOfPixels } from '../contours'
import { figureOf, type Figure } from '../figure'
import { boxOf } from '../region'
import { silhouetteOf } from '../silhouette'
import type { PictureOptions } from './options'

export interface FoundFigure {
  figure: Figure
  /** Where it lies, in the picture's pixels. */
  box: Box
}

export function findFigure({ picture }: { picture: RgbaPicture; options?: Partial<PictureOptions> }): FoundFigure {
  const { width, height, pixels } = silhouetteOf(picture)
  const body = regionOfPixels({ width, height, values: pixels }, 0.5)
  return { figure: figureOf({ body }), box: boxOf(body) }
}
