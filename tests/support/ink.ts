import { Resvg } from '@resvg/resvg-wasm'
import svgpath from 'svgpath'
import { openingAt } from '@shared/draw/openings'
import { pixelSvg } from '@shared/formats/drawn/svg'
import { loadResvg } from '@shared/image/encode-png'
import { CROSSING_BYTE, isWalkable } from '@shared/maze/cell'
import { centreOf, distance, type Point } from '@shared/maze/geometry'
import { northSouthIsOnTop } from '@shared/maze/graph'
import { gridOf } from '@shared/maze/grid-of'
import { defaultLook, WHITE, type Look } from '@shared/maze/look'
import type { Maze } from '@shared/maze/maze'
import { Bitmap, pointsBetween } from './bitmap'
import { jobContext } from './job-context'

/*
 * Judges a maze with one solution by its pixels. Of the model it asks only where the rooms, the openings and the crossings are.
 * Lengths are in pixels unless they say otherwise.
 */
const CELL = 18
const MARGIN = 1.5 * CELL
const PENCIL = 0.3 * CELL
/** No cut across a corridor is longer than twice this. */
const LONGEST_REACH = 1.3 * CELL
const CUTS = 6
const CORNER = { x: 0.5, y: 0.5 }

export interface Fault {
  is: 'leak' | 'blocked' | 'narrow' | 'touch' | 'broken answer' | 'second way'
  /** In maze units. */
  near?: [x: number, y: number]
}

/** SVG elements in maze units, laid over a group. */
export interface Damage {
  walls?: string
  answer?: string
}

/** A point of the answer, and the angle at which it goes on. */
type Step = Point & { angle: number }

const toPixels = ({ x, y }: Point): Point => ({ x: MARGIN + x * CELL, y: MARGIN + y * CELL })
const toward = ({ x, y }: Point, angle: number, by: number): Point => ({
  x: x + by * Math.cos(angle),
  y: y + by * Math.sin(angle),
})
const fault = (is: Fault['is'], { x, y }: Point): Fault => ({
  is,
  near: [x, y].map((at) => Math.round((10 * (at - MARGIN)) / CELL) / 10) as Fault['near'],
})

export function pageOf(maze: Maze, look: Partial<Look>): string {
  const { width, height } = gridOf(maze).geometry
  const [widthPt, heightPt] = [width, height].map((side) => Math.ceil(side * CELL + 2 * MARGIN))
  const plain = { ...maze, look: { ...maze.look, ...look, floorColour: WHITE } }
  const item = { kind: 'maze', maze: plain, x: MARGIN, y: MARGIN, scale: CELL, withAnswer: true } as const
  return pixelSvg({ widthPt, heightPt, look: defaultLook(), items: [item] }, widthPt, heightPt)
}

/** One group alone on white: what is dark, and what is not quite white. */
function rasterised(page: string, group: string, damage = ''): { dark: Bitmap; tinted: Bitmap } {
  const [head] = page.split('\n')
  const content = page.slice(page.indexOf(`<g id="${group}"`)).split(/(?=<g id="(?:walls|answer|marks)")/)[0]
  const over = `<g transform="translate(${MARGIN} ${MARGIN}) scale(${CELL})">${damage}</g>`
  const resvg = new Resvg(`${head}${content}${over}</svg>`, { background: WHITE })
  const image = resvg.render()
  const { width, pixels } = image
  const [dark, tinted] = [0, 1].map(() => new Uint8Array(pixels.length / 4))
  // The answer's blue has little red, and counts from half of it.
  const half = group === 'answer' ? 165 : 128
  for (let at = 0; at < dark.length; at++) {
    dark[at] = +(pixels[4 * at] < half)
    tinted[at] = +(pixels[4 * at] < 240)
  }
  image.free()
  resvg.free()
  return { dark: new Bitmap(width, dark), tinted: new Bitmap(width, tinted) }
}

function stepsOfAnswer(page: string): Step[] {
  const steps: Step[] = []
  svgpath(/<g id="answer">\s*<path[^>]* d="([^"]*)"/.exec(page)?.[1] ?? '').iterate(
    ([command, ...numbers], _, x, y) => {
      if (command !== 'C' && command !== 'L') return
      const [toX, toY] = numbers.slice(-2) as number[]
      const [x1, y1, x2, y2] = (command === 'C' ? numbers : [x, y, toX, toY]) as number[]
      const middle = { x: (x + 3 * (x1 + x2) + toX) / 8, y: (y + 3 * (y1 + y2) + toY) / 8 }
      const angle = Math.atan2(toY + y2 - y1 - y, toX + x2 - x1 - x)
      // Across a hairpin, a cut could miss the corridor.
      const isHairpin = (x1 - x) * (toX - x2) + (y1 - y) * (toY - y2) < -1
      if (!isHairpin && Math.hypot(toX - x, toY - y) > 0.4 * CELL) steps.push({ ...middle, angle })
    },
  )
  return steps
}

/** Two lines from a point, to the nearest ink on either hand. Null where there is none near. */
function barrierAt(step: Step, ink: Bitmap): [Point, Point][] | null {
  const ends = [-1, 1].map((hand) => {
    for (let reach = 1; reach < LONGEST_REACH; reach += 0.5) {
      for (let slant = -0.7; slant <= 0.7; slant += 0.1) {
        const end = toward(step, step.angle + (hand * Math.PI) / 2 + slant, reach)
        if (ink.has(end)) return end
      }
    }
    return null
  })
  return ends.includes(null) ? null : ends.map((end) => [step, end!])
}

/** The nearest pixel that will do, if one is near. */
function nearest(point: Point, willDo: (point: Point) => boolean, most = CELL): Point | undefined {
  for (let reach = 0; reach < most; reach++) {
    for (let angle = 0; angle < 2 * Math.PI; angle += 1 / (reach + 0.1)) {
      const near = toward(point, angle, reach)
      if (willDo(near)) return near
    }
  }
  return undefined
}

/** From one side of each crossing to the other, under its bridge. */
function tunnelsOf(maze: Maze, isFloor: (point: Point) => boolean): [Point, Point][] {
  const crossings = [...maze.cells.keys()].filter((cell) => maze.cells[cell] === CROSSING_BYTE)
  return crossings.map((cell) => {
    const middle = toPixels(centreOf(gridOf(maze).geometry, cell))
    const angle = northSouthIsOnTop(maze, cell) ? 0 : Math.PI / 2
    const mouths = [-0.68, 0.68].map((by) => toward(middle, angle, by * CELL))
    return mouths.map((mouth) => nearest(mouth, isFloor, 0.3 * CELL) ?? mouth) as [Point, Point]
  })
}

export async function inkFaults(maze: Maze, look: Partial<Look> = {}, damage: Damage = {}): Promise<Fault[]> {
  await loadResvg(jobContext)
  const page = pageOf(maze, look)
  const { dark: ink, tinted } = rasterised(page, 'walls', damage.walls)
  const { dark: answer } = rasterised(page, 'answer', damage.answer)
  const steps = stepsOfAnswer(page)
  const grid = gridOf(maze)
  const faults: Fault[] = []

  const touch = answer.bits.findIndex((bit, at) => (bit & ink.bits[at]) === 1)
  if (touch >= 0) faults.push(fault('touch', ink.pointOf(touch)))

  const ends = [maze.start, maze.ends[0]].map((cell) => {
    const opening = openingAt(maze, cell)
    const place = toPixels(opening?.middle ?? centreOf(grid.geometry, cell))
    const onAnswer = nearest(place, answer.has, 0.6 * CELL) ?? place
    const angle = opening ? Math.atan2(opening.outward.y, opening.outward.x) : 0
    return { onAnswer, opening, plug: (opening && barrierAt({ ...onAnswer, angle }, ink)) ?? [] }
  })
  const offAnswer = new Bitmap(
    answer.width,
    answer.bits.map((bit) => bit ^ 1),
  )
  const gaps = tunnelsOf(maze, answer.has)
  const line = offAnswer.flood(ends[0].onAnswer, gaps)
  if (!line.has(ends[1].onAnswer))
    faults.push(fault('broken answer', steps.find((step) => !line.has(step)) ?? ends[1].onAnswer))

  const tooNear = ink.grown(PENCIL / 2)
  const isRoomy = (point: Point): boolean => !tooNear.has(point) && !tinted.has(point)
  const tunnels = tunnelsOf(maze, isRoomy)
  const inner = steps.filter((step) => ends.every(({ onAnswer }) => distance(step, onAnswer) > 0.8 * CELL))
  const [first, last] = [inner[0], inner.at(-1)!].map((step) => nearest(step, isRoomy) ?? step)
  const plugs = ends.flatMap(({ plug }) => plug)
  if (ink.withLines(plugs).flood(first, tunnels).has(CORNER)) return [...faults, { is: 'leak' }]

  // In by one opening with the other plugged, so that the pencil cannot go round the outside.
  ends.forEach(({ opening, onAnswer }, at) => {
    const reached = tooNear
      .withLines(ends[1 - at].plug)
      .flood(opening ? CORNER : (nearest(onAnswer, isRoomy) ?? onAnswer), tunnels)
    if (!reached.has(first) || !reached.has(last)) faults.push(fault('blocked', onAnswer))
  })

  const pencilled = tooNear.withLines(plugs).flood(first, tunnels)
  const rooms = [...maze.cells.keys()].filter(
    (cell) => isWalkable(maze.cells[cell]) && grid.rooms?.bordersOf(cell).length !== 0,
  )
  const shutOff = rooms
    .map((cell) => toPixels(centreOf(grid.geometry, cell)))
    .find((middle) => {
      // A tube may cut the corner of a large room.
      const spot = nearest(middle, isRoomy, 1.6 * CELL)
      return !spot || !pencilled.has(spot)
    })
  if (shutOff) faults.push(fault('narrow', shutOff))

  const crossesOnce = (barrier: [Point, Point][]): boolean =>
    barrier.every(([from, to]) =>
      pointsBetween(from, to).every((point) => distance(point, from) < 0.4 * CELL || !answer.has(point)),
    )
  const cuts = inner
    .filter((step) => [first, last, ...tunnels.flat()].every((point) => distance(step, point) > 0.7 * CELL))
    .map((step) => barrierAt(step, ink))
    .filter((barrier) => barrier && crossesOnce(barrier))
  if (cuts.length === 0 && steps.length > 12) throw new Error('There is no place to cut the answer.')
  const parts = (cut: [Point, Point][]): boolean =>
    !offAnswer.withLines(cut).flood(ends[0].onAnswer, gaps).has(ends[1].onAnswer)
  const bypassed = cuts
    .filter((_, at) => at % Math.ceil(cuts.length / CUTS) === 0 || at === cuts.length - 1)
    .find(
      (cut) =>
        ink
          .withLines([...plugs, ...cut!])
          .flood(first, tunnels)
          .has(last) && parts(cut!),
    )
  if (bypassed) faults.push(fault('second way', bypassed[0][0]))
  return faults
}
