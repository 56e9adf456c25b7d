import type { z } from 'zod'
import type { Zod } from './schema'

/** What stands at the start and the end. */
export const MARK_STYLES = {
  arrows: 'Arrows',
  letters: 'S and E',
  'a-to-b': 'A and B',
  mouse: 'Mouse and cheese',
  bee: 'Bee and flower',
  rocket: 'Rocket and planet',
} as const
export type MarkStyle = keyof typeof MARK_STYLES

/** How walls and corridors are drawn. `draw/styles/` has a file for each. */
export const DRAWING_STYLES = { lines: 'Lines', rounded: 'Rounded', tubes: 'Tubes', sketch: 'Sketch' } as const
export type DrawingStyle = keyof typeof DRAWING_STYLES
export const DRAWING_STYLE_NAMES = Object.keys(DRAWING_STYLES) as DrawingStyle[]

/** How mazes look, on screen and on paper alike. Colours are `#rrggbb`. */
export interface Look {
  style: DrawingStyle
  /** Of thin walls, as a share of a cell. */
  wallWidth: number
  /** Of the `lines` style. Hexagons and triangles are always round: square ends would stick out at their joints. */
  corners: 'square' | 'round'
  marks: MarkStyle
  wallColour: string
  /** White is the paper itself, and takes no ink. */
  floorColour: string
  routeColour: string
  startColour: string
  endColour: string
}

export const WALL_WIDTHS = { least: 0.04, most: 0.4 } as const
export const WHITE = '#ffffff'
const BLACK = '#000000'

export function lookSchema(z: Zod): z.ZodObject<{ [Field in keyof Look]: z.ZodType<Look[Field]> }> {
  const colour = z.string().regex(/^#[0-9a-fA-F]{6}$/)
  return z.object({
    style: z.enum(DRAWING_STYLE_NAMES),
    wallWidth: z.number().min(WALL_WIDTHS.least).max(WALL_WIDTHS.most),
    corners: z.enum(['square', 'round']),
    marks: z.enum(Object.keys(MARK_STYLES) as MarkStyle[]),
    wallColour: colour,
    floorColour: colour,
    routeColour: colour,
    startColour: colour,
    endColour: colour,
  })
}

/** A maze's own look, over the document's. */
export const lookFor = (maze: { look?: Partial<Look> }, look: Look): Look =>
  maze.look ? { ...look, ...maze.look } : look

export const defaultLook = (): Look => ({
  style: 'lines',
  wallWidth: 0.12,
  corners: 'square',
  marks: 'arrows',
  wallColour: BLACK,
  floorColour: WHITE,
  routeColour: '#4b94fa',
  startColour: '#15803d',
  endColour: '#c62828',
})

export const channelsOf = (colour: string): number[] => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16))

/** What a colour comes to in black and white, from 0 for black to 1 for white. */
export function greyOf(colour: string): number {
  const [red, green, blue] = channelsOf(colour)
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255
}

export function blend(from: string, to: string, share: number): string {
  const target = channelsOf(to)
  const channels = channelsOf(from).map((channel, index) => Math.round(channel + share * (target[index] - channel)))
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`
}
