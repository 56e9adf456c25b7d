import { describe, expect, it } from 'vitest'
import { LIMITS } from '@shared/base/limits'
import { defaultLayout } from '@shared/document/layout'
import { changeReach, drawRoute, drawWalls } from '@shared/draw/draw-maze'
import { exportDocument } from '@shared/formats/export-document'
import { generate } from '@shared/generate/generate'
import type { Settings } from '@shared/generate/settings'
import { firstSide } from '@shared/maze/cell'
import { centreOf, distance, wholeBox, type Box, type Point } from '@shared/maze/geometry'
import { gridOf } from '@shared/maze/grid-of'
import { defaultLook, DRAWING_STYLE_NAMES, type Look } from '@shared/maze/look'
import { createMaze, seal, type Maze } from '@shared/maze/maze'
import { solve } from '@shared/solve/solve'
import { jobContext } from '../../support/job-context'
import { BADGE } from '../../support/mazes'
import { distanceToSegment, record, segmentsOf, type Ink } from '../../support/recording-pen'

const made = (settings: Partial<Settings>) =>
  generate({ seed: 2, level: 'any', rows: 24, cols: 24, ...settings }, jobContext)[0]
const wallsOf = (maze: Maze, look: Partial<Look>, region = wholeBox(gridOf(maze).geometry)) =>
  record((pen) => drawWalls(maze, region, pen, { ...defaultLook(), ...look }))
const figure = { outline: { kind: 'figure', figure: BADGE } } as const

/** The farthest that a stroked point of one drawing lies from the other's strokes, and the other way round. */
function gapBetween(one: Ink[], other: Ink[], counts: (point: Point) => boolean): number {
  const segments = (inks: Ink[]) => inks.filter(({ width }) => width > 0).flatMap(segmentsOf)
  const key = ({ x, y }: Point) => `${x.toFixed(3)} ${y.toFixed(3)}`
  const farthest = (from: Point[][], to: Point[][]) => {
    const same = new Set(to.flat().map(key))
    const others = from.map(([point]) => point).filter((point) => counts(point) && !same.has(key(point)))
    const near = (point: Point) => to.filter(([end]) => Math.abs(end.x - point.x) < 2)
    return Math.max(0, ...others.map((point) => Math.min(...near(point).map((each) => distanceToSegment(point, each)))))
  }
  return Math.max(farthest(segments(one), segments(other)), farthest(segments(other), segments(one)))
}

describe.each([
  ['hexagons', { shape: 'hex', rows: 18, cols: 18 }],
  ['organic cells in a figure', { shape: 'organic', ...figure }],
] as const)('with the calmed walls of %s', (_, settings) => {
  it.each(['rounded', 'tubes'] as const)('%s draws a tile as the whole maze has it', (style) => {
    const maze = made(settings)
    const route = solve({ maze, solver: 'shortest' }).route!
    const draw = (region: Box) => [
      ...wallsOf(maze, { style }, region),
      ...record((pen) => drawRoute(maze, route, region, pen, { ...defaultLook(), style })),
    ]
    const isInTile = ({ x, y }: Point) => x > 7 && x < 11 && y > 7 && y < 11
    const tile = draw({ left: 7, top: 7, right: 11, bottom: 11 })
    expect(gapBetween(tile, draw(wholeBox(gridOf(maze).geometry)), isInTile)).toBeLessThan(0.01)
  })

  it('a new wall shows at once, and no farther off than the editor repaints', () => {
    const maze = made(settings)
    const grid = gridOf(maze)
    const look = { ...defaultLook(), style: 'rounded' as const }
    const cell = grid.geometry.cellAt(8, 8)
    const before = wallsOf(maze, look)
    seal(maze.cells, grid, cell, firstSide(maze.cells[cell]))
    const after = wallsOf(maze, look)
    const away = (point: Point) => distance(point, centreOf(grid.geometry, cell))
    expect(gapBetween(before, after, (point) => away(point) < 1)).toBeGreaterThan(0.1)
    expect(gapBetween(before, after, (point) => away(point) > changeReach(maze, look))).toBeLessThan(0.01)
  })
})

it('gives each style a drawing of its own, the same every time', () => {
  const maze = made({ rows: 4, cols: 4 })
  const drawings = () => DRAWING_STYLE_NAMES.map((style) => JSON.stringify(wallsOf(maze, { style })))
  expect(new Set([...drawings(), ...drawings()]).size).toBe(DRAWING_STYLE_NAMES.length)
})

it('draws a maze past the limit as lines', () => {
  const maze = createMaze({ shape: 'square', rows: 2, cols: LIMITS.styledCells / 2 + 1 })
  const region = { left: 0, top: 0, right: 3, bottom: 2 }
  expect(wallsOf(maze, { style: 'tubes' }, region)).toEqual(wallsOf(maze, { style: 'lines' }, region))
})

it('leaves no stub in a figure', () => {
  const [{ lines: walls }, { lines: rim }] = wallsOf(made({ ...figure, shape: 'triangle', rows: 14, cols: 25 }), {})
  const ends = walls.flatMap((wall) => [wall[0], wall.at(-1)!])
  const isHeld = (end: Point) =>
    ends.filter((other) => distance(other, end) < 0.001).length > 1 ||
    rim.some((ring) => ring.slice(1).some((to, at) => distanceToSegment(end, [ring[at], to]) < 0.02))
  const short = walls.filter((wall) => wall.length === 2 && distance(wall[0], wall[1]) < 0.4)
  expect(short.filter((wall) => !wall.every(isHeld))).toEqual([])
})

it('exports in the style that is asked for, even a maze that has its own', async () => {
  const maze = made({ rows: 4, cols: 4 })
  const svgOf = async (own: Partial<Look> | undefined, options: object) =>
    (await exportDocument({ mazes: [{ ...maze, look: own }], layout: defaultLayout('') }, 'svg', options, jobContext))
      .files[0].bytes
  const asked = { style: 'sketch', wallWidth: 0.2 } as const
  expect(await svgOf({ style: 'tubes', wallWidth: 0.1 }, asked)).toEqual(await svgOf(asked, {}))
  expect(await svgOf(undefined, asked)).toEqual(await svgOf(asked, {}))
  expect(await svgOf(undefined, {})).not.toEqual(await svgOf(asked, {}))
})
