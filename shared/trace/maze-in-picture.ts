import type { Doubt } from '../base/doubt'
import { InputError } from '../base/input-error'
import type { Picture } from '../image/picture'
import { GREEN, Palette, RED, type ColourPair, type Tones } from '../image/tones'
import { openingsOf, toRooms } from '../maze/border-gaps'
import { isFloor, NO_CELL, OUTSIDE } from '../maze/cell'
import { createMaze, hasStartAndEnd, linkBlocks, type Maze } from '../maze/maze'
import { betweenLongLines, inkIn, insideFrame, largestFigure, regionOf, type Region } from './bounds'
import { choose, countFloor, MOST_OPENINGS, type Candidate } from './choose'
import { placeMarks } from './find-marks'
import { fitGrid, type Fit } from './fit-grid'
import { withOutline } from './outline'

/** How far towards the ink's colour a pixel must be: the usual, then for grey clutter, then for faint lines. */
const CUTS = [0.42, 0.72, 0.2]
const MOST_LOOSE_BLOCKS = 32 * 32
/** A larger picture with no border, and no grid but its pixels, is a drawing of something else. */
const MOST_LOOSE_PIXELS = 128 * 128

/**
 * Tries each likely pair of colours, each way round, in each likely box, until a square grid explains the pixels.
 * No step has to be sure, because a wrong choice leaves cells that are part ink and part ground, and is dropped.
 */
export function mazeInPicture(picture: Picture, { invert }: { invert?: boolean }): { mazes: Maze[]; doubts: Doubt[] } {
  const palette = new Palette(picture)
  const pairs = palette.pairs()
  if (pairs.length === 0) throw new InputError('The picture is blank.')
  for (const cut of CUTS) {
    for (const pair of pairs.filter((pair) => palette.shareOf(pair) > 0.3)) {
      const seenAs = (isLightOnDark: boolean): Generator<Candidate> => candidates(palette, pair, cut, isLightOnDark)
      const usual = choose(seenAs(false), seenAs(true))
      if (!usual) continue
      const chosen = invert ? choose(seenAs(!usual.isLightOnDark)) : usual
      if (!chosen) throw new InputError('With wall and floor swapped, the picture shows no maze.')
      const doubts = chosen.doubts.filter(({ remedy }) => !(invert && remedy === 'invert'))
      return {
        mazes: [chosen.isThin ? toRooms(chosen.blocks) : chosen.isFramed ? withoutFrame(chosen.blocks) : chosen.blocks],
        doubts,
      }
    }
  }
  throw new InputError(
    'No square grid was found in the picture. Round, hexagonal, slanted and hand-drawn mazes, and photographs, cannot be read.',
  )
}

/** A start or an end in the frame moves to the block inside it. */
function withoutFrame({ rows, cols, cells, start, ends }: Maze): Maze {
  const maze = createMaze({ shape: 'square', rows: rows - 2, cols: cols - 2 }, 'blocks')
  for (let row = 1; row < rows - 1; row++)
    maze.cells.set(cells.subarray(row * cols + 1, (row + 1) * cols - 1), (row - 1) * maze.cols)
  linkBlocks(maze)
  const within = (at: number, count: number): number => Math.min(Math.max(at - 1, 0), count - 1)
  const inside = (cell: number): number[] =>
    [within(Math.floor(cell / cols), maze.rows) * maze.cols + within(cell % cols, maze.cols)].filter(
      (inner) => cell !== NO_CELL && isFloor(maze.cells[inner]),
    )
  return { ...maze, start: inside(start)[0] ?? NO_CELL, ends: ends.flatMap(inside) }
}

function* candidates(palette: Palette, pair: ColourPair, cut: number, isLightOnDark: boolean): Generator<Candidate> {
  const tones = isLightOnDark ? palette.tones(pair.light, pair.dark, cut) : palette.tones(pair.dark, pair.light, cut)
  const isCrisp = palette.isCrisp(pair)
  const whole = regionOf(tones, { left: 0, top: 0, right: tones.width, bottom: tones.height })
  const tried = new Set<string>()
  for (const { region, needsBorder, within } of regionsIn(tones, whole)) {
    const key = [region.left, region.top, region.right, region.bottom].join()
    if (tried.has(key)) continue
    const fit = fitGrid(tones, region, isCrisp && (needsBorder || tones.tones.length <= MOST_LOOSE_PIXELS))
    const border = fit && openingsOf(fit.blocks)
    const shaped = fit && !border && !needsBorder ? withOutline(fit.blocks, fit.isThin) : null
    if (fit && shaped) fit.blocks = shaped
    const gaps = shaped ? 2 : (border?.length ?? Infinity)
    if (!fit || gaps <= MOST_OPENINGS || !needsBorder) tried.add(key)
    // A very fine grid with no border is only the pixels of some other drawing.
    if (!fit || (gaps > MOST_OPENINGS && (needsBorder || (fit.isLoose && fit.blocks.cells.length > MOST_LOOSE_BLOCKS))))
      continue
    const misgivings = doubtsAbout(fit, inkIn(region) / inkIn(within))
    // One is worth asking about. With more, the grid fits by chance.
    if (misgivings.length > 1) continue
    const doubts = [...(shaped ? [] : placeMarks(fit)), ...misgivings]
    followArrows(fit.blocks, tones, region)
    if (fit.isHeavy || (gaps === Infinity && !(region === whole && hasStartAndEnd(fit.blocks)))) {
      const cause = fit.isHeavy
        ? 'The walls are much wider than the corridors'
        : 'The grid in the picture has no border'
      doubts.push({
        message: `${cause}. The ${isLightOnDark ? 'light' : 'dark'} cells were read as walls.`,
        remedy: 'invert',
      })
    }
    if (!isLightOnDark && palette.isOutlined(pair)) {
      doubts.push({
        message: 'The walls have outlines. Any corridors that pass over and under were read as junctions.',
        remedy: null,
      })
    }
    yield { ...fit, isLightOnDark, isShaped: shaped !== null, openings: gaps, doubts }
  }
}

/** Signs that the grid which fits is not the whole truth. */
function doubtsAbout({ blocks, isThin, isLoose, unclear }: Fit, shareOfInk: number): Doubt[] {
  const rooms = (blocks.rows >> 1) * (blocks.cols >> 1)
  return [
    unclear > 0 && `In ${unclear === 1 ? 'one place' : `${unclear} places`} it is unclear whether there is a wall.`,
    shareOfInk < 0.6 && 'The picture holds more than this maze. Only its largest figure was read.',
    isLoose && `The size of a cell is unclear. It was read as ${blocks.rows} × ${blocks.cols} blocks.`,
    isThin &&
      rooms > 8 &&
      !blocks.cells.includes(OUTSIDE) &&
      countFloor(blocks) < 1.6 * rooms &&
      'Most rooms are sealed off: this may be a table or a pattern.',
  ].flatMap((message) => (message ? [{ message, remedy: null }] : []))
}

function* regionsIn(tones: Tones, whole: Region): Generator<{ region: Region; needsBorder: boolean; within: Region }> {
  const outermost = betweenLongLines(tones, whole)
  yield { region: outermost, needsBorder: true, within: whole }
  const figure = largestFigure(tones, whole)
  const bordered = betweenLongLines(tones, figure)
  yield { region: bordered, needsBorder: true, within: whole }
  const framed = insideFrame(tones, bordered)
  yield { region: betweenLongLines(tones, largestFigure(tones, framed)), needsBorder: true, within: framed }
  yield { region: whole, needsBorder: false, within: whole }
  yield { region: figure, needsBorder: false, within: whole }
}

/** Green outside the way out, or red outside the way in, shows that they are the other way round. */
function followArrows(blocks: Maze, { width, tones }: Tones, { left, top, right, bottom }: Region): void {
  if (!hasStartAndEnd(blocks)) return
  const { start, ends, rows, cols } = blocks
  const lean = (hue: number): number => {
    const at = tones.indexOf(hue)
    const [x, y] = [at % width, Math.floor(at / width)]
    if (at < 0 || (x >= left && x < right && y >= top && y < bottom)) return 0
    const distanceTo = (cell: number): number =>
      Math.hypot(
        left + ((cell % cols) + 0.5) * ((right - left) / cols) - x,
        top + (Math.floor(cell / cols) + 0.5) * ((bottom - top) / rows) - y,
      )
    return Math.sign(distanceTo(start) - distanceTo(ends[0]))
  }
  if (lean(GREEN) > 0 && lean(RED) < 0) [blocks.start, blocks.ends] = [ends[0], [start]]
}
