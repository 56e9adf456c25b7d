import { drawThinWalls } from './draw-text'
import type { Reader } from './reading'
import { readThinWalls } from './thin-walls'
import { textFile, type Writer } from './writing'

export const readMicromouseText: Reader = ({ lines }) => readThinWalls(lines)

export const writeMicromouseText: Writer = ({ mazes }) => [textFile(`${drawThinWalls(mazes[0], 'oSG').join('\n')}\n`)]
