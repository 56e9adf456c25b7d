import { InputError } from '../base/input-error'
import { decodePgm, isPgm, pictureOfGreys, type GreyPicture } from '../image/decode-pgm'
import { useOpenings } from '../maze/border-gaps'
import { isFloor, SOLID } from '../maze/cell'
import { createMaze, linkBlocks } from '../maze/maze'
import { mazeInPicture } from '../trace/maze-in-picture'
import { clearReading, type Reader, type Reading } from './reading'

/** The greys that ROS saves a map in, and the darkest that it takes for free. */
const [OCCUPIED, UNKNOWN, FREE, DARKEST_FREE] = [0, 205, 254, 206]

/** A robot's map has a pixel to a cell, so that its coordinates hold. Any other grey picture may show a drawn maze. */
export const readPgm: Reader = ({ bytes }, options) => {
  if (!isPgm(bytes)) return null
  const picture = decodePgm(bytes)
  const { greys } = picture
  const isSaved = greys.every((grey) => grey === OCCUPIED || grey === UNKNOWN || grey >= FREE)
  if (isSaved && (greys.includes(FREE) || greys.includes(UNKNOWN))) return occupancyMap(picture, options.invert)
  try {
    return mazeInPicture(pictureOfGreys(picture), options)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const message = 'No grid was found in it, so each pixel was read as a cell, and all but the lightest as walls.'
    return {
      ...occupancyMap(picture, options.invert),
      doubts: isSaved || options.invert ? [] : [{ message, remedy: 'invert' }],
    }
  }
}

/** What is unknown is wall: no route may count on it. */
function occupancyMap({ width, height, greys }: GreyPicture, invert = false): Reading {
  const maze = createMaze({ shape: 'square', rows: height, cols: width }, 'blocks')
  for (let cell = 0; cell < greys.length; cell++)
    if ((invert ? 255 - greys[cell] : greys[cell]) < DARKEST_FREE) maze.cells[cell] = SOLID
  if (!maze.cells.some(isFloor)) throw new InputError('No maze was found in it: no pixel is light enough to be free.')
  linkBlocks(maze)
  useOpenings(maze)
  return clearReading(maze)
}
