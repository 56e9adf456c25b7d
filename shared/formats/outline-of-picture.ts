import { cropped, silhouetteOf, type Silhouette } from '../generate/outline/silhouette'
import type { JobContext } from '../job-context'
import { previewPicture } from './picture/preview'

/** More than any maze that can be printed has rooms along a side. */
const LONGEST_SIDE_PX = 2048

/** The figure in a picture file, to fill with a maze. */
export const outlineOfPicture = async ({ bytes }: { bytes: Uint8Array }, context: JobContext): Promise<Silhouette> =>
  cropped(silhouetteOf(await previewPicture({ bytes, longestSide: LONGEST_SIDE_PX }, context)))
