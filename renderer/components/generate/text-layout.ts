import type { Layout } from '@shared/draw/layout'
import { defaultLook } from '@shared/draw/look'
import { isLettering } from '@shared/generate/outline/mask'
import { gridOf } from '@shared/maze/grid-of'
import type { Maze } from '@shared/maze/maze'

/** On a white floor, the gap between two letters looks like one more corridor. */
const LETTER_COLOUR = '#d9e0fb'

function isWide(maze: Maze): boolean {
  const { width, height } = gridOf(maze).geometry
  return width > height
}

/** Mazes in the shape of text get a landscape page and tinted letters, and both go again when the last of them does. */
export function layoutToSuit(layout: Layout, mazes: Maze[]): Layout {
  const { look } = layout
  const plain = defaultLook().floorColour
  const texts = mazes.filter(({ recipe }) => isLettering(recipe?.mask))
  if (texts.length > 0) {
    const floorColour = look.floorColour === plain ? LETTER_COLOUR : look.floorColour
    return { ...layout, landscape: layout.landscape || texts.some(isWide), look: { ...look, floorColour } }
  }
  return look.floorColour === LETTER_COLOUR
    ? { ...layout, landscape: false, look: { ...look, floorColour: plain } }
    : layout
}
