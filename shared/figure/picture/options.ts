import type { Box } from '../../maze/geometry'

export interface PictureOptions {
  /** From 0 to 100. The lower it is, the fainter the marks that count. At 50 the picture itself decides. */
  threshold: number
  /** Swaps the figure and its background. */
  invert: boolean
  /** The part to look in, in shares of the picture's width and height. */
  crop: Box
  innerLines: boolean
}

export const WHOLE_PICTURE: Box = { left: 0, top: 0, right: 1, bottom: 1 }
export const USUAL_OPTIONS: PictureOptions = { threshold: 50, invert: false, crop: WHOLE_PICTURE, innerLines: true }

/** A picture is shrunk to this when it is read, which leaves enough to crop. */
export const PICTURE_SIDE_PX = 1400
