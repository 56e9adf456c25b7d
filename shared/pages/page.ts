import type { Pen } from '../draw/pen'
import type { Box } from '../maze/geometry'
import type { Look } from '../maze/look'
import type { Maze } from '../maze/maze'

/** One line. `y` is its baseline. */
export interface TextItem {
  kind: 'text'
  text: string
  x: number
  y: number
  size: number
  bold: boolean
  colour: string
  anchor: 'start' | 'middle' | 'end'
}

/** Stands in for a line of text that the bundled font cannot set. */
export interface ImageItem {
  kind: 'image'
  /** A PNG, as a data URL. */
  source: string
  box: Box
}

/** The maze's origin is at `x`, `y`, and one of its units is `scale` points long. */
export interface MazeItem {
  kind: 'maze'
  maze: Maze
  x: number
  y: number
  scale: number
  withAnswer: boolean
  /** Only this part of the page shows it. */
  clip?: Box
}

export type Item =
  | TextItem
  | ImageItem
  | MazeItem
  | { kind: 'rule'; left: number; right: number; y: number }
  | { kind: 'lines'; lines: number[][] }
  | { kind: 'star'; x: number; y: number; radius: number; isFilled: boolean }
  | { kind: 'background'; colour: string }

/** All that is on a page or a picture, as plain data, in points from the top left. Every output is drawn from this. */
export interface Page {
  widthPt: number
  heightPt: number
  look: Look
  items: Item[]
}

export interface PagePen extends Pen {
  text(item: TextItem): void
  image(item: ImageItem): void
  clipped(box: Box, draw: () => void): void
}

/** How much of a line lies to the left of its `x`. */
export const ANCHOR_SHARES = { start: 0, middle: 0.5, end: 1 }
export const TEXT_COLOUR = '#000000'
export const QUIET_COLOUR = '#555555'

export const widthOf = ({ left, right }: Box): number => right - left
export const heightOf = ({ top, bottom }: Box): number => bottom - top

export const textsOn = (pages: Page[]): string[] => [
  ...new Set(pages.flatMap(({ items }) => items.flatMap((item) => (item.kind === 'text' ? item.text : [])))),
]
