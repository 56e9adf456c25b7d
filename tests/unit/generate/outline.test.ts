import { describe, expect, it } from 'vitest'
import { measureDifficulty } from '@shared/analyze/difficulty/measure'
import { openSidesOf } from '@shared/draw/openings'
import { askedFigure } from '@shared/figure/asked-figure'
import { figureOf } from '@shared/figure/figure'
import { areaOf, areaOfRing, isInRing } from '@shared/figure/region'
import { placed } from '@shared/generate/fit/fit'
import { letterAt } from '@shared/generate/fit/links'
import { notesOn } from '@shared/generate/notes'
import { CROSSING_BYTE, FLOOR, isFloor, NO_CELL, OUTSIDE } from '@shared/maze/cell'
import { centreOf } from '@shared/maze/geometry'
import { gridOf } from '@shared/maze/grid-of'
import { LEVELS } from '@shared/maze/level'
import { createMaze } from '@shared/maze/maze'
import { brokenRule } from '@shared/maze/rules'
import { SHAPES } from '@shared/maze/shapes/list'
import { solve } from '@shared/solve/solve'
import { jobContext } from '../../support/job-context'
import { BADGE, DISC } from '../../support/mazes'
import { faultsOf, make, makeMany, PERFECT } from './make'

const inside = (figure, settings) => make({ outline: { kind: 'figure', figure }, ...settings })
const box = (left, top, right, bottom) => [left, top, right, top, right, bottom, left, bottom]
const routeOf = (maze) => [...solve({ maze, solver: 'shortest' }).route]
const innerGates = ({ mesh }) => mesh.gates.filter(({ cells }) => cells.at(-1) !== NO_CELL)

describe.each(SHAPES)('on %s cells', (shape) => {
  it('a disc is round to 1 % at 12 × 12, and its start and end have openings', () => {
    const maze = inside(DISC, { shape, rows: 12, cols: 12, level: 'any' })
    const { ink, width, height, gates } = maze.mesh
    expect(ink).toHaveLength(2)
    for (const ring of ink) {
      const radii = ring.flatMap((x, at) => (at % 2 ? [] : Math.hypot(x - width / 2, ring[at + 1] - height / 2)))
      expect(Math.max(...radii) / Math.min(...radii)).toBeLessThan(1.01)
    }
    expect(gates.map(({ cells }) => cells)).toEqual(
      expect.arrayContaining([maze.start, ...maze.ends].map((cell) => [cell, NO_CELL])),
    )
    expect(faultsOf(maze)).toEqual(PERFECT)
  })

  it('the rooms cover the floor, and each has its middle in it', () => {
    const maze = inside(DISC, { shape, rows: 14, cols: 14, level: 'any' })
    const { rooms, geometry } = gridOf(maze)
    const floor = -Math.min(...maze.mesh.ink.map(areaOfRing))
    expect(areaOf(maze.mesh.middles.flatMap(([cell]) => rooms.outlineOf(cell))) / floor).toBeCloseTo(1, 3)
    for (const [cell, x, y] of maze.mesh.middles) expect(geometry.cellAt(x, y)).toBe(cell)
  })

  it('a line is cut once, wherever it lies on the grid, and an eye keeps clear floor round it', () => {
    for (const rows of [13, 14, 15]) {
      const maze = inside(BADGE, {
        shape,
        rows: shape === 'circle' ? rows - 7 : shape === 'triangle' ? rows - 4 : rows,
        cols: 16,
        level: 'any',
      })
      expect(innerGates(maze)).toHaveLength(1)
      const [, eye] = placed(BADGE, maze.recipe).ink
      for (let at = 0; at < eye.length; at += 2)
        expect(gridOf(maze).geometry.cellAt(eye[at] + 0.15, eye[at + 1])).toBe(NO_CELL)
      expect(faultsOf(maze)).toEqual(PERFECT)
    }
  })
})

it('leads a gate through black, by cells that have no room', () => {
  const maze = inside(figureOf({ body: [box(0, 0, 100, 50)], ink: [box(44, 0, 56, 50)], lineWidth: 1.5 }), {
    rows: 10,
    cols: 20,
  })
  const [{ cells }] = innerGates(maze)
  expect(cells.length).toBeGreaterThan(2)
  expect(routeOf(maze)).toEqual(expect.arrayContaining(cells))
})

it('fills a black shape, and leaves a hole in a silhouette empty', () => {
  const black = inside(figureOf({ body: DISC.body, ink: DISC.body, lineWidth: 2 }), { rows: 12 })
  expect(black.mesh.middles.length).toBeGreaterThan(80)
  const ring = inside(figureOf({ body: [box(0, 0, 100, 100), box(70, 30, 30, 70)] }), { rows: 20 })
  expect(ring.mesh.middles.filter(([, x, y]) => isInRing(box(6, 6, 14, 14), x, y))).toEqual([])
  expect(ring.mesh.ink).toHaveLength(4)
})

it('fills a drawing of many small parts', async () => {
  const { mesh } = make({ level: 'any', outline: await askedFigure({ subject: '⬛' }, jobContext) })
  expect(mesh.middles.length).toBeGreaterThan(0.6 * mesh.width * mesh.height)
})

it('opens a round drawing on a circle at both ends', async () => {
  const maze = make({ level: 'any', shape: 'circle', outline: await askedFigure({ subject: '😀' }, jobContext) })
  expect(openSidesOf(maze).size).toBe(2)
})

it('refuses a drawing that encloses nothing', () => {
  const stroke = [box(0, 0, 100, 2)]
  expect(() => inside(figureOf({ body: stroke, ink: stroke, lineWidth: 2 }), {})).toThrow(/lines enclose nothing/)
})

it.each(['square', 'hex', 'triangle', 'organic'])('joins separate parts with a corridor on %s cells', (shape) => {
  const maze = inside(figureOf({ body: [box(0, 0, 40, 40), box(60, 0, 100, 40)] }), { shape, level: 'easy' })
  const across = routeOf(maze).map((cell) => gridOf(maze).geometry.centreX(cell) / maze.mesh.width)
  expect([Math.min(...across) < 0.4, Math.max(...across) > 0.6]).toEqual([true, true])
  expect(faultsOf(maze)).toEqual(PERFECT)
})

it('has every level in a drawing whose parts hang on one line', { tags: 'long' }, async () => {
  const outline = await askedFigure({ subject: '🍉' }, jobContext)
  expect(LEVELS.map((level) => measureDifficulty(make({ outline, level })).level)).toEqual(LEVELS)
})

it.each(['Matthew', 'Anna Sofía'])(
  'runs through every letter of %s from the first, and is easy when asked',
  async (text) => {
    const { figure } = await askedFigure({ text }, jobContext)
    for (const shape of ['square', 'organic']) {
      const maze = inside(figure, { shape, level: 'easy' })
      const { letters } = placed(figure, maze.recipe)
      const met = routeOf(maze).map((cell) => letterAt(letters, centreOf(gridOf(maze).geometry, cell)))
      expect([met[0], new Set(met.filter((letter) => letter >= 0)).size]).toEqual([0, letters.length])
      expect(measureDifficulty(maze).level).toBe('easy')
    }
  },
)

it('weaves only where a figure leaves whole squares', () => {
  const maze = inside(BADGE, { rows: 20, weave: 100 })
  const crossings = [...maze.cells.keys()].filter((cell) => maze.cells[cell] === CROSSING_BYTE)
  expect(crossings.length).toBeGreaterThan(3)
  for (const cell of crossings) expect(areaOf(gridOf(maze).rooms.outlineOf(cell))).toBeCloseTo(1)
  expect([brokenRule(maze), faultsOf(maze)]).toEqual([null, PERFECT])
})

it.each([
  { style: 'blocks', rows: 12 },
  { rows: 250, level: 'any' },
])('keeps to whole cells for %o', (settings) => {
  const maze = inside(DISC, settings)
  expect(maze.mesh).toBeUndefined()
  expect(maze.cells.filter((byte) => byte !== OUTSIDE).length / maze.cells.length).toBeCloseTo(0.8, 1)
  expect(faultsOf(maze)).toEqual(PERFECT)
})

it('refuses a figure that is too thin for the size, and more figures than a file can hold', () => {
  expect(() => inside(figureOf({ body: [box(0, 0, 100, 2)] }), { rows: 10 })).toThrow(/too small at this size/)
  expect(() => makeMany({ shape: 'organic', rows: 300 })).toThrow(/organic cells are more than the limit of 60,000/)
  expect(() => makeMany({ shape: 'organic', rows: 100, count: 200 })).toThrow(/in drawings or organic.*limit/)
})

describe('a painted outline', () => {
  it('has its islands bridged, and says so', () => {
    const cells = Uint8Array.from('11...11'.repeat(3), (sign) => (sign === '1' ? FLOOR : OUTSIDE))
    const maze = make({
      outline: { kind: 'painted', maze: { ...createMaze({ shape: 'square', rows: 3, cols: 7 }), cells } },
    })
    expect(faultsOf(maze)).toEqual(PERFECT)
    expect(maze.cells.filter(isFloor)).toHaveLength(12 + 3)
    expect(notesOn([maze], {})[0]).toMatch(/2 separate parts.*bridges/)
  })

  it('is taken from blocks room for room', () => {
    const disc = inside(DISC, { style: 'blocks', rows: 12 })
    const outside = ({ cells }) => cells.map((byte) => +(byte === OUTSIDE))
    expect(outside(make({ seed: 2, style: 'blocks', outline: { kind: 'painted', maze: disc } }))).toEqual(outside(disc))
  })

  it.each(['square', 'organic'])('keeps the curves of a %s maze', (shape) => {
    const maze = inside(BADGE, { shape, rows: 12 })
    const other = make({ seed: 2, outline: { kind: 'painted', maze } })
    expect([other.mesh, faultsOf(other)]).toEqual([maze.mesh, PERFECT])
  })
})
