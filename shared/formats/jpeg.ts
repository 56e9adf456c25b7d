import { decodeJpeg } from '../image/decode-jpeg'
import { mazeInPicture } from '../trace/maze-in-picture'
import type { Reader } from './reading'

export const readJpeg: Reader = ({ bytes }, options) => mazeInPicture(decodeJpeg(bytes), options)
