import { decodePng } from '../image/decode-png'
import { mazeInPicture } from '../trace/maze-in-picture'
import type { Reader } from './reading'

export const readPng: Reader = ({ bytes }, options) => mazeInPicture(decodePng(bytes), options)
