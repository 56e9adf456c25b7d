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
  corners: 'square' | 'round'
  marks: MarkStyle
  wallColour: string
  /** White is the paper itself, and takes no ink. */
  floorColour: string
  routeColour: string
  markColour: string
}

export const WALL_WIDTHS = { least: 0.04, most: 0.4 } as const
export const WHITE = '#ffffff'
export const BLACK = '#000000'

export const defaultLook = (): Look => ({
  wallWidth: 0.12,
  corners: 'round',
  marks: 'arrows',
  wallColour: BLACK,
  floorColour: WHITE,
  routeColour: '#f0503c',
  markColour: BLACK,
})
