import type { JobContext } from '../base/job-context'
import { cropped, silhouetteOf, type Silhouette } from '../figure/silhouette'
import { previewPicture } from './preview-picture'

/** More than any maze that can be printed has rooms along a side. */
const LONGEST_SIDE_PX = 2048

/** The figure in a picture file, to fill with a maze. */
export const outlineOfPicture = async ({ bytes }: { bytes: Uint8Array }, context: JobContext): Promise<Silhouette> =>
  cropped(silhouetteOf(await previewPicture({ bytes, longestSide: LONGEST_SIDE_PX }, context)))
