import { execFileSync } from 'node:child_process'
import { isOpen, NO_CELL, SOLID } from '@shared/maze/cell'
import { openSidesOf } from '@shared/draw/openings'
import { centreOf, edgeMiddle } from '@shared/maze/geometry'
import { neighbour, sidesOf } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import type { Maze } from '@shared/maze/maze'

const run = (program: string, ...args: string[]) => execFileSync(program, args, { maxBuffer: 1 << 28 })

export const pdfText = (file: string) => run('pdftotext', file, '-').toString()

export function pdfInfo(file: string) {
  const info = run('pdfinfo', file).toString()
  const [, widthPt, heightPt] = /Page size: +([\d.]+) x ([\d.]+)/.exec(info)!.map(Number)
  return { pages: Number(/Pages: +(\d+)/.exec(info)![1]), widthPt, heightPt }
}

/** The rows of a table from `pdffonts` or `pdfimages -list`, split into columns. */
export const pdfTable = (program: string, ...args: string[]) =>
  run(program, ...args)
    .toString()
    .trim()
    .split('\n')
    .slice(2)
    .map((line) => line.trim().split(/ +/))

/** A page in shades of grey, from 0 for black. */
export function pagePixels(file: string, page: number, dpi: number) {
  const pgm = run('pdftoppm', '-gray', '-r', `${dpi}`, '-f', `${page}`, '-l', `${page}`, file)
  const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(pgm.subarray(0, 40).toString('latin1'))!
  return { width: Number(width), height: Number(height), greys: pgm.subarray(header.length) }
}
type Pixels = ReturnType<typeof pagePixels>

/** The box around all that is darker than `grey`. */
export function inkBox({ width, greys }: Pixels, grey = 250) {
  const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 }
  for (let at = 0; at < greys.length; at++) {
    if (greys[at] >= grey) continue
    box.left = Math.min(box.left, at % width)
    box.right = Math.max(box.right, (at % width) + 1)
    box.top = Math.min(box.top, Math.floor(at / width))
    box.bottom = Math.floor(at / width) + 1
  }
  return box
}

/** Only walls are this dark, on a page with no title. */
export const WALL_GREY = 50

/** Finds a maze on a page by its walls alone, and lists the places where the page and the maze differ. */
export function wrongWalls(pixels: Pixels, maze: Maze, wallWidth: number) {
  const grid = gridOf(maze)
  const { geometry } = grid
  const box = inkBox(pixels, WALL_GREY)
  const scale = (box.right - box.left) / (geometry.width + (maze.style === 'blocks' ? 0 : wallWidth))
  const left = (box.left + box.right - geometry.width * scale) / 2
  const top = (box.top + box.bottom - geometry.height * scale) / 2
  const isDark = ({ x, y }) =>
    pixels.greys[Math.floor(top + y * scale) * pixels.width + Math.floor(left + x * scale)] < WALL_GREY
  const openings = openSidesOf(maze)
  return [...maze.cells].flatMap((byte, cell) => {
    const wrong = isDark(centreOf(geometry, cell)) === (byte === SOLID) ? [] : [`cell ${cell}`]
    for (let side = 0; side < 6 && maze.style === 'walls'; side++) {
      if (!isOpen(sidesOf(grid, cell), side)) continue
      const isWall = neighbour(grid, cell, side) === NO_CELL ? openings.get(cell) !== side : !isOpen(byte, side)
      if (isDark(edgeMiddle(geometry, geometry.edge(cell, side))) !== isWall) wrong.push(`side ${side} of cell ${cell}`)
    }
    return wrong
  })
}
