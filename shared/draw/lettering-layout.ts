import { isLettering } from '../generate/outline/mask'
import { gridOf } from '../maze/grid-of'
import type { Maze } from '../maze/maze'
import type { Layout } from './layout'
import { WHITE, type Look } from './look'

/** On a white floor, the gap between two letters looks like one more corridor. */
const LETTER_COLOUR = '#d9e0fb'

/** A maze in the shape of text has tinted letters, unless the floor has a colour of its own. */
export const lookFor = ({ recipe }: Maze, look: Look): Look =>
  look.floorColour === WHITE && isLettering(recipe?.mask) ? { ...look, floorColour: LETTER_COLOUR } : look

export function isWideText(maze: Maze): boolean {
  const { width, height } = gridOf(maze).geometry
  return width > height && isLettering(maze.recipe?.mask)
}

/** The page turns to landscape when all the mazes come to be wide text, and back when they no longer are. */
export function turnedToSuit(layout: Layout, before: Maze[], after: Maze[]): Layout {
  const landscape = after.every(isWideText)
  return landscape === before.every(isWideText) ? layout : { ...layout, landscape }
}
