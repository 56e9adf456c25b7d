import { hasSignature } from './formats'
import { decodePng } from './picture/decode-png'
import { mazeInPicture } from './picture/maze-in-picture'
import type { Reader } from './reading'

export const readPng: Reader = ({ bytes }, options) =>
  hasSignature('png', bytes) ? mazeInPicture(decodePng(bytes), options) : null
