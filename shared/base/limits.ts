import { formatCount } from './counts'
import { InputError } from './input-error'

export const LIMITS = {
  /** In a whole document. */
  cells: 100_000_000,
  mazes: 2_000,
  /** Keeps a circle's neighbour classes within 16 bits. */
  rings: 2_000,
  /** Of organic cells, or of a grid that is cut to a figure's curves. Each can be a neighbour class of its own. */
  meshCells: 60_000,
  /** Of the curves that are found in a picture. More are simplified away. */
  figurePoints: 6_000,
  /** Of those, in a whole document. At about 200 bytes a room, it then stays within the limit on files. */
  meshCellsInAll: 1_000_000,
  fileBytes: 256 * 1024 * 1024,
  pixels: 256_000_000,
  /** The decoders have 2 GB, and need up to 20 bytes a pixel. */
  jpegPixels: 110_000_000,
  /** Of a maze with thin walls, in a picture or on a page. Blocks draw a quarter as much, so any number of them fit. */
  drawnCells: 36_000_000,
  /** A larger maze is drawn in the style `lines`, whatever its look says. */
  styledCells: 100_000,
  /** Of one picture or page, as SVG or PDF text. A string can hold little more. */
  drawingBytes: 500 * 1024 * 1024,
  /** In a text that is read line by line. */
  lines: 2_000_000,
} as const

export function checkCellCount(cells: number): void {
  if (cells > LIMITS.cells) {
    throw new InputError(`${formatCount(cells)} cells are more than the limit of ${formatCount(LIMITS.cells)}.`)
  }
}

export function checkMazeCount(mazes: number): void {
  if (mazes > LIMITS.mazes) {
    throw new InputError(`${formatCount(mazes)} mazes are more than the limit of ${formatCount(LIMITS.mazes)}.`)
  }
}

export function checkMeshCellCount(cells: number): void {
  if (cells > LIMITS.meshCellsInAll) {
    throw new InputError(
      `${formatCount(cells)} cells in drawings or organic mazes are more than the limit of ${formatCount(LIMITS.meshCellsInAll)}.`,
    )
  }
}

type Mazes = readonly { cells: Uint8Array; mesh?: object }[]

export const totalCells = (mazes: Mazes): number => mazes.reduce((sum, { cells }) => sum + cells.length, 0)

export function checkDocumentSize(mazes: Mazes): void {
  checkMazeCount(mazes.length)
  checkCellCount(totalCells(mazes))
  checkMeshCellCount(totalCells(mazes.filter(({ mesh }) => mesh)))
}

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) {
    throw new InputError(`The file is larger than the limit of ${LIMITS.fileBytes / 1024 / 1024} MB.`)
  }
}

/** Passes a file's parts on. One that could not be opened again is of no use, so that is refused. */
export function* withinFileSize(parts: Iterable<Uint8Array>): Generator<Uint8Array> {
  let bytes = 0
  for (const part of parts) {
    checkFileSize((bytes += part.length))
    yield part
  }
}

export function checkPixelCount(width: number, height: number): void {
  if (width * height > LIMITS.pixels) {
    throw new InputError(`A picture of ${width} × ${height} is over the limit of ${formatCount(LIMITS.pixels)} pixels.`)
  }
}

export function checkDrawable({ style, cells }: { style: 'walls' | 'blocks'; cells: Uint8Array }): void {
  if (style === 'walls' && cells.length > LIMITS.drawnCells) {
    throw new InputError(
      `${formatCount(cells.length)} cells are more than the limit of ${formatCount(LIMITS.drawnCells)} for a picture or a page.`,
    )
  }
}

export function checkDrawingSize(bytes: number): void {
  if (bytes > LIMITS.drawingBytes) {
    throw new InputError(
      `The drawing of this maze is larger than the limit of ${LIMITS.drawingBytes / 1024 / 1024} MB.`,
    )
  }
}
