import { growBox, type Point } from '../../maze/geometry'
import { shapeOf } from '../../maze/shapes/list'
import type { Path, Pen } from '../pen'
import { warped } from '../warp'
import { lines, linesPlan } from './lines'
import { drawSmoothAnswer } from './parts'
import type { Drawing, Style, Subject } from './style'
import { tubes } from './tubes'

/** The most that each moves a point along either axis, and the most that all do. */
const SWAY = 0.062
const TREMOR = 0.011
const MOST_SHIFT = 0.14
/** What the wobble leaves of a corridor, at the least. */
const NARROWING = 0.86
/** The answer cuts corners, so it is finer than a straight one. */
const ANSWER_SHARE = 0.7
/** A wall is gone over twice with a finer pen. The two lines part by up to this share of the wall's width, so its weight varies. */
const PEN = 0.75
const PARTING = 0.42
const MOST_PARTING = 0.06

/** It never repeats, and never folds: lines that were apart stay apart. */
function wobble(x: number, y: number): Point {
  const driftX = Math.sin(0.53 * x - 0.37 * y)
  const driftY = Math.sin(0.41 * x + 0.59 * y + 2)
  return {
    x: x + SWAY * Math.sin(0.5 * x + 1.35 * y + 1.7 * driftX) + TREMOR * Math.sin(3.7 * y - 1.9 * x + 2 * driftY),
    y: y + SWAY * Math.sin(1.27 * x - 0.6 * y + 1.7 * driftY) + TREMOR * Math.sin(3.9 * x + 1.7 * y + 2 * driftX),
  }
}

const secondGo =
  (parting: number) =>
  (x: number, y: number): Point => {
    const point = wobble(x, y)
    point.x += parting * Math.sin(1.6 * y + 0.7 * x + 14 * (point.y - y))
    point.y += parting * Math.sin(1.5 * x - 0.8 * y + 14 * (point.x - x))
    return point
  }

type Trace = (path: Path) => void

function byHand(drawing: Drawing): Drawing {
  const { maze, pen, look, region } = drawing
  const { wall } = baseOf(drawing).measure(drawing)
  const once = (trace: Trace) => (path: Path) => trace(warped(path, wobble))
  const twice = (trace: Trace) => (path: Path) => {
    trace(warped(path, wobble))
    trace(warped(path, secondGo(Math.min(MOST_PARTING, PARTING * wall) * shapeOf(maze).doorWidth)))
  }
  const hand: Pen = {
    group: (name, draw) => pen.group(name, draw),
    fill: (colour, trace) => pen.fill(colour, (colour === look.wallColour && wall > 0 ? twice : once)(trace)),
    stroke: (stroke, trace) =>
      stroke.colour === look.wallColour && stroke.width === wall
        ? pen.stroke({ ...stroke, width: PEN * wall }, twice(trace))
        : pen.stroke(stroke, once(trace)),
  }
  return { ...drawing, pen: hand, look: { ...look, corners: 'round' }, region: growBox(region, MOST_SHIFT) }
}

const baseOf = ({ maze, isWoven }: Subject): Style => (isWoven && maze.mesh ? tubes : lines)

/** Drawn by a steady hand. One smooth wobble moves the walls, the ink and the answer alike. */
export const sketch: Style = {
  measure(subject) {
    const { wall, corridor, answer, reach } = baseOf(subject).measure(subject)
    return {
      wall,
      corridor: NARROWING * corridor,
      answer: subject.maze.mesh ? answer : ANSWER_SHARE * answer,
      reach: reach + MOST_SHIFT,
    }
  },
  drawFloor: (drawing) => baseOf(drawing).drawFloor(byHand(drawing)),
  drawWalls: (drawing) => baseOf(drawing).drawWalls(byHand(drawing)),
  drawAnswer(drawing, route) {
    const [base, hand] = [baseOf(drawing), byHand(drawing)]
    if (base !== lines) return base.drawAnswer(hand, route)
    drawSmoothAnswer(hand, linesPlan(hand), route, sketch.measure(drawing).answer)
  },
  coversFloor: (subject) => baseOf(subject).coversFloor(subject),
}
