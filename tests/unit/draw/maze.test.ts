import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Rng } from '@shared/base/rng'
import { coversFloor, drawFloor, drawRoute, drawWalls } from '@shared/draw/draw-maze'
import { traceCell } from '@shared/draw/cell-outline'
import { footprintOf } from '@shared/draw/footprint'
import { drawMarkHandles, drawMarks, markMargin } from '@shared/draw/marks'
import { openSidesOf } from '@shared/draw/openings'
import { CROSSING_BYTE, isOpen, NO_CELL, NORTH, OUTSIDE, SOLID, SOUTH } from '@shared/maze/cell'
import { centreOf, distance, edgeMiddle, growBox, wholeBox, type Point } from '@shared/maze/geometry'
import { hasCrossings } from '@shared/maze/graph'
import { backSide, neighbour, sidesOf } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import { defaultLook, DRAWING_STYLE_NAMES, MARK_STYLES, type Look } from '@shared/maze/look'
import { blankMaze, createMaze, type Maze } from '@shared/maze/maze'
import { solve } from '@shared/solve/solve'
import { anyMaze, anyPlainMaze, blocksFrom, wallsFrom } from '../../support/mazes'
import { covers, isInked, record, segmentsOf, type Ink } from '../../support/recording-pen'

const look = defaultLook()
const anyLook = fc
  .record({
    style: fc.constantFrom(...DRAWING_STYLE_NAMES),
    wallWidth: fc.constantFrom(0.04, 0.12, 0.4),
    corners: fc.constantFrom('square', 'round'),
    marks: fc.constantFrom(...Object.keys(MARK_STYLES)),
  })
  .map((parts) => ({ ...look, ...parts }) as Look)
const allOf = (maze: Maze) => wholeBox(gridOf(maze).geometry)
const wallsOf = (maze: Maze, style = look, region = allOf(maze)) => record((pen) => drawWalls(maze, region, pen, style))
const routeOf = (maze: Maze, style = look, region = allOf(maze)) =>
  record((pen) => drawRoute(maze, solve({ maze, solver: 'shortest' }).route ?? new Int32Array(), region, pen, style))

/** Tubes paint their floor over their edges. */
const colourAt = (inks: Ink[], point: Point) => inks.findLast((ink) => covers(ink, point))?.colour
const isDark = (inks: Ink[], point: Point) => colourAt(inks, point) === look.wallColour

describe('walls', () => {
  it('draws every thin wall once, and nothing else', async () => {
    const thin = anyPlainMaze().filter((maze) => maze.style === 'walls' && !hasCrossings(maze))
    await fc.assert(
      fc.property(thin, (maze) => {
        const grid = gridOf(maze)
        const { lines } = wallsOf(maze).find((ink) => ink.width > 0)!
        const openings = openSidesOf(maze)
        maze.cells.forEach((byte, cell) => {
          for (let side = 0; side < 6; side++) {
            if (!isOpen(sidesOf(grid, cell), side)) continue
            const next = neighbour(grid, cell, side)
            const beyond = next === NO_CELL ? OUTSIDE : maze.cells[next]
            const isGap = openings.get(cell) === side || openings.get(next) === backSide(grid, cell, side)
            const isBuried = byte === beyond && (byte === SOLID || byte === OUTSIDE)
            const middle = edgeMiddle(grid.geometry, grid.geometry.edge(cell, side))
            const times = lines.filter((line) => covers({ colour: '', width: 0.01, lines: [line] }, middle)).length
            expect(times).toBe(isOpen(byte, side) || isGap || isBuried ? 0 : 1)
          }
        })
      }),
    )
  })

  it.each([
    ['square', 5, 7, 6 + 8],
    ['triangle', 4, 7, 5 + 6 + 6],
    ['circle', 3, 0, 3 + 12],
  ] as const)('joins the walls of a closed %s grid into whole lines', (shape, rows, cols, lines) => {
    expect(wallsOf(createMaze({ shape, rows, cols }))[0].lines).toHaveLength(lines)
  })

  it('fills the solid cells and the floor, and no others', async () => {
    await fc.assert(
      fc.property(anyPlainMaze(), anyLook, (maze, style) => {
        const walls = wallsOf(maze, style)
        const floor = record((pen) => drawFloor(maze, allOf(maze), pen, style))
        maze.cells.forEach((byte, cell) => {
          const centre = centreOf(gridOf(maze).geometry, cell)
          // Tubes leave a solid cell as ground, and bring their own floor.
          if (coversFloor(maze, style) || style.style === 'tubes') return
          expect(isInked(walls, centre)).toBe(byte === SOLID)
          expect(isInked(floor, centre)).toBe(byte !== OUTSIDE)
        })
      }),
    )
  })

  it('draws a region as the whole maze has it', async () => {
    await fc.assert(
      fc.property(anyMaze(12), anyLook, fc.nat(), (maze, style, seed) => {
        const rng = new Rng(seed)
        const upTo = (most) => (most * rng.below(10_007)) / 10_007
        const { right, bottom } = allOf(maze)
        const [left, top] = [upTo(right) - 1, upTo(bottom) - 1]
        const region = { left, top, right: left + 1.5, bottom: top + 1.5 }
        const points = Array.from({ length: 60 }, () => ({ x: left + upTo(1.5), y: top + upTo(1.5) }))
        for (const draw of [wallsOf, routeOf]) {
          const [part, whole] = [draw(maze, style, region), draw(maze, style)]
          expect(points.map((point) => colourAt(part, point))).toEqual(points.map((point) => colourAt(whole, point)))
        }
      }),
    )
  })

  it.each(['square', 'hex', 'triangle', 'circle'] as const)(
    'draws little of a large %s maze for a small region',
    (shape) => {
      const [{ lines }] = wallsOf(createMaze({ shape, rows: 300, cols: 300 }), look, {
        left: 150,
        top: 150,
        right: 152,
        bottom: 152,
      })
      expect(lines.length).toBeLessThan(250)
    },
  )

  it('draws blocks that touch as one shape, with a point at each corner only', () => {
    const [{ lines }] = wallsOf(blocksFrom('1 1 1 1 / 1 2 3 1 / 1 1 1 1'))
    expect(lines.map((line) => line.length - 1)).toEqual([4, 4])
  })

  it('frames blocks that have no border, but for the start and the end', () => {
    const walls = wallsOf(blocksFrom('2 0 0 / 0 1 3'))
    const isFramed = (x, y) => isInked(walls, { x, y })
    expect([0.5, 1.5, 2.5].map((x) => isFramed(x, 0.05))).toEqual([false, true, true])
    expect([0.5, 1.5, 2.5].map((x) => isFramed(x, 1.95))).toEqual([true, true, false])
  })

  it('opens no gap between round blocks that meet at a corner', () => {
    const walls = wallsOf(blocksFrom('2 0 0 0 / 0 1 0 0 / 0 0 1 0 / 0 0 0 3'), { ...look, corners: 'round' })
    expect([1.02, 1.98, 2.02, 2.98].map((at) => isInked(walls, { x: at, y: at }))).toEqual([false, true, true, false])
  })

  it('traces the outline of one cell', async () => {
    await fc.assert(
      fc.property(anyPlainMaze(), (maze) => {
        const grid = gridOf(maze)
        const outline = record((pen) => pen.fill('', (path) => traceCell(grid, maze.start, path)))
        const inside = [...maze.cells.keys()].filter((cell) => isInked(outline, centreOf(grid.geometry, cell)))
        expect(inside).toEqual([maze.start])
      }),
    )
  })
})

describe('a crossing', () => {
  const crossing = (start: string, end: string) =>
    wallsFrom(
      `+---+---+---+
       |   | n |   |
       +---+   +---+
       | w   X   e |
       +---+   +---+
       |   | s |   |
       +---+---+---+`
        .replace(start, 'S')
        .replace(end, 'E'),
    )

  it('has rails along the corridor on top, and none across it', () => {
    const walls = wallsOf(crossing('n', 's')).filter(({ colour }) => colour === look.wallColour)
    expect([isInked(walls, { x: 1.16, y: 1.5 }), isInked(walls, { x: 1.5, y: 1.16 })]).toEqual([true, false])
  })

  it('has the gaps between its corridors shaded, even at a corner with no wall', () => {
    const maze = blankMaze({ shape: 'square', rows: 3, cols: 3 }, 'walls')
    maze.cells[4] = CROSSING_BYTE
    const [shade] = wallsOf(maze)
    expect(shade.colour).toBe('#d1d1d1')
    expect([1, 1.5, 2].map((x) => covers(shade, { x, y: 1.05 }))).toEqual([true, false, true])
  })

  it('shows a route that passes over, and hides one that passes under', () => {
    expect(isInked(routeOf(crossing('n', 's')), { x: 1.5, y: 1.5 })).toBe(true)
    const under = routeOf(crossing('w', 'e'))
    expect([0.8, 1.5, 2.2].map((x) => isInked(under, { x, y: 1.5 }))).toEqual([true, false, true])
  })
})

describe('the route', () => {
  it('never touches a wall', async () => {
    await fc.assert(
      fc.property(anyMaze(), anyLook, (maze, style) => {
        const walls = wallsOf(maze, style)
        for (const route of routeOf(maze, style)) {
          const points = segmentsOf(route).flatMap(([a, b]) =>
            (distance(a, b) > 0.3 ? [0, 0.25, 0.5, 0.75, 1] : [1]).map((t) => ({
              x: a.x + t * (b.x - a.x),
              y: a.y + t * (b.y - a.y),
            })),
          )
          const edgeOf = ({ x, y }: Point) =>
            [0, 1, 2, 3, 4, 5, 6, 7].map((step) => ({
              x: x + (route.width / 2) * Math.cos((step * Math.PI) / 4),
              y: y + (route.width / 2) * Math.sin((step * Math.PI) / 4),
            }))
          expect(points.flatMap(edgeOf).find((point) => isDark(walls, point))).toBeUndefined()
        }
      }),
    )
  })

  it('becomes dots where it has the grey of the walls', () => {
    const maze = blocksFrom('2 0 0 3')
    const between = { x: 2, y: 0.5 }
    const dotted = routeOf(maze, { ...look, routeColour: '#000080' })
    expect([isInked(routeOf(maze), between), isInked(dotted, between)]).toEqual([true, false])
    expect(isInked(dotted, { x: 1.5, y: 0.5 })).toBe(true)
  })
})

describe('marks', () => {
  it('opens the top at the start and the bottom at the end', () => {
    const maze = blankMaze({ shape: 'square', rows: 4, cols: 6 }, 'walls')
    expect([...openSidesOf(maze).values()]).toEqual([NORTH, SOUTH])
    expect(openSidesOf(blankMaze({ shape: 'square', rows: 4, cols: 6 }, 'blocks')).size).toBe(0)
  })

  it('keeps them within the margin and the footprint, and off the walls', async () => {
    await fc.assert(
      fc.property(anyMaze(), anyLook, (maze, style) => {
        const points = record((pen) => drawMarks(maze, pen, style)).flatMap(({ lines }) => lines.flat())
        const walls = wallsOf(maze, style)
        expect(points.length).toBeGreaterThan(0)
        for (const box of [growBox(allOf(maze), markMargin(maze, style)), footprintOf(maze, style).box]) {
          const { left, top, right, bottom } = growBox(box, 1e-9)
          expect(points.filter(({ x, y }) => x < left || x > right || y < top || y > bottom)).toEqual([])
        }
        if (style.marks !== 'arrows' || style.wallWidth > 0.2) return
        expect(points.filter((point) => isDark(walls, point))).toEqual([])
      }),
    )
  })

  it('shows the editor the cell of every start and end', async () => {
    await fc.assert(
      fc.property(anyMaze(), (maze) => {
        const inks = record((pen) => {
          drawMarks(maze, pen, look)
          drawMarkHandles(maze, pen, look)
        })
        for (const cell of [maze.start, ...maze.ends])
          expect(isInked(inks, centreOf(gridOf(maze).geometry, cell))).toBe(true)
      }),
    )
  })
})
