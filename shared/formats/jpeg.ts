import { decodeJpeg } from '../image/decode-jpeg'
import { mazeInPicture } from '../trace/maze-in-picture'
import type { Reader } from './reading'

export const readJpeg: Reader = async ({ bytes }, options, context) =>
  mazeInPicture(await decodeJpeg(bytes, context), options)
