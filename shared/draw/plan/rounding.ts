import { OUTSIDE } from '../../maze/cell'
import { between, distance, type Box } from '../../maze/geometry'
import { walkOutlines } from '../cell-outline'
import {
  bend,
  facing,
  halvesOf,
  headingOnCurve,
  sweep,
  traceCurve,
  turnedBack,
  type Curve,
  type Heading,
} from '../curves'
import type { Path } from '../pen'
import { alongSpan, fenceAt, isOnShore, lengthOf, otherEnd, type Corner, type Span } from './net'
import { isTurn, onward, type Plan } from './plan'

/** How far from a corner its rounding begins, at the most. */
const REACH = { turn: 0.9, junction: 0.5 }
/** Where walls are calmed, a turn may take most of a span whose other end needs none. */
const MOST_OF_A_CALM_SPAN = 0.8
const FILLET = 0.24

const isJunction = (corner: Corner): boolean => corner.walls.length > 2 && !isOnShore(corner)

/** Where a span leaves its corner's rounding. */
function leaving({ isRelaxed }: Plan, span: Span, corner: Corner): Heading {
  const reach = isTurn(corner) ? REACH.turn : isJunction(corner) ? REACH.junction : 0
  const far = otherEnd(span, corner)
  const most = isRelaxed && !isTurn(far) && !isJunction(far) ? MOST_OF_A_CALM_SPAN : 0.5
  return alongSpan(span, corner, Math.min(most, reach / lengthOf(span)))
}

/** From the current point, where the span leaves `corner`, and round the far corner onto `next`. */
function traceSpan(plan: Plan, span: Span, corner: Corner, next: Span | undefined, path: Path): void {
  const far = otherEnd(span, corner)
  const from = leaving(plan, span, corner)
  const to = turnedBack(leaving(plan, span, far))
  if (distance(from, to) > 1e-6) traceCurve(sweep(from, to), path)
  if (next) traceCurve(bend(to, far, leaving(plan, next, far)), path)
}

/** They stop short of junctions, where `junctionsOf` takes over. */
export function traceRoundedChains(plan: Plan, path: Path): void {
  for (const { corners, spans } of plan.chains) {
    const { x, y } = leaving(plan, spans[0], corners[0])
    path.moveTo(x, y)
    spans.forEach((span, at) => traceSpan(plan, span, corners[at], onward(corners[at + 1], span), path))
  }
}

export function traceSharpChains({ chains }: Plan, path: Path): void {
  for (const { corners, spans } of chains) {
    path.moveTo(corners[0].x, corners[0].y)
    spans.forEach((span, at) =>
      traceCurve(sweep(alongSpan(span, corners[at], 0), alongSpan(span, corners[at], 1)), path),
    )
  }
}

export interface Junctions {
  /** From each junction's heart out to its chains. */
  arms: Curve[]
  /** Closed outlines, to be filled and stroked, that round the angles between the arms. */
  webs: Curve[]
}

export function junctionsOf(plan: Plan): Junctions {
  const junctions: Junctions = { arms: [], webs: [] }
  for (const corner of plan.corners.filter(isJunction)) {
    const exits = corner.walls.map((span) => leaving(plan, span, corner))
    const arms = armsAt(
      corner,
      exits.sort((a, b) => Math.atan2(a.dy, a.dx) - Math.atan2(b.dy, b.dx)),
    )
    const tips = arms.map((arm) => headingOnCurve(arm, Math.min(1, FILLET / distance(arm[0], arm[3]))))
    junctions.arms.push(...arms)
    junctions.webs.push(...tips.map((tip, at) => bend(turnedBack(tip), arms[0][0], tips[(at + 1) % tips.length])))
  }
  return junctions
}

/** The two straightest walls make one stem, and the others branch from it. With no clear pair, all meet at the corner. */
function armsAt(corner: Corner, exits: Heading[]): Curve[] {
  const [stem, rival] = exits
    .flatMap((a, at) => exits.slice(0, at).map((b) => ({ a, b, straightness: -a.dx * b.dx - a.dy * b.dy })))
    .sort((one, other) => other.straightness - one.straightness)
  const clearness = Math.min(1, 5 * (stem.straightness - rival.straightness))
  const halves = halvesOf(bend(turnedBack(stem.a), corner, stem.b))
  const heart = between(corner, halves[0][0], clearness)
  return exits.map((exit) => {
    const branch = sweep(facing(heart, exit), exit)
    const half = halves[[stem.a, stem.b].indexOf(exit)]
    return half ? (branch.map((point, at) => (at % 3 ? between(point, half[at], clearness) : point)) as Curve) : branch
  })
}

/** The floor of a maze with no mesh, out to where its rounded rim runs. `box` lies within the plan. */
export function traceRoundedFloor(plan: Plan, box: Box, path: Path): void {
  const { maze, grid, net } = plan
  let steps: { span: Span; corner: Corner }[] = []
  walkOutlines(grid, box, (cell) => maze.cells[cell] !== OUTSIDE, {
    side(cell, side) {
      const { cells, spans } = fenceAt(net.roomAt(cell), side)
      steps.push({ span: spans[0], corner: cells[0] === cell ? spans[0].from : spans[0].to })
    },
    close() {
      const { x, y } = leaving(plan, steps[0].span, steps[0].corner)
      path.moveTo(x, y)
      steps.forEach(({ span, corner }, at) => traceSpan(plan, span, corner, steps[(at + 1) % steps.length].span, path))
      path.closePath()
      steps = []
    },
  })
}
