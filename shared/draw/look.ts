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

/** How mazes look, on screen and on paper alike. Colours are `#rrggbb`. */
export interface Look {
  /** Of thin walls, as a share of a cell. */
  wallWidth: number
  /** Hexagons and triangles are always round: square ends would stick out at their joints. */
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
export const BLACK = '#000000'

export const defaultLook = (): Look => ({
  wallWidth: 0.12,
  corners: 'square',
  marks: 'arrows',
  wallColour: BLACK,
  floorColour: WHITE,
  routeColour: '#4b94fa',
  startColour: '#15803d',
  endColour: '#c62828',
})

/** What a colour comes to in black and white, from 0 for black to 1 for white. */
export function greyOf(colour: string): number {
  const value = parseInt(colour.slice(1), 16)
  return (0.299 * (value >> 16) + 0.587 * ((value >> 8) & 255) + 0.114 * (value & 255)) / 255
}
