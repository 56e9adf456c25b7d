import { hasSignature } from './formats'
import { decodeJpeg } from './picture/decode-jpeg'
import { mazeInPicture } from './picture/maze-in-picture'
import type { Reader } from './reading'

export const readJpeg: Reader = ({ bytes }, options) =>
  hasSignature('jpeg', bytes) ? mazeInPicture(decodeJpeg(bytes), options) : null
