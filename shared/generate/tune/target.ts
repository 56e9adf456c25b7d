import { effortOf, scoreAt } from '../../analyze/difficulty/level'
import type { Difficulty } from '../../analyze/difficulty/measure'
import { GLANCE } from '../../analyze/difficulty/pencil'
import { LEVELS } from '../../maze/level'
import type { Tally } from './tally'

/** What easy, medium and hard aim for. A ramp passes smoothly from one to the next. */
const PROFILES = {
  /** See `effortOf`. */
  effort: [0.09, 0.35, 0.84],
  /** The part of that effort that is the route itself, which no way of solving can avoid. */
  routeEffort: [0.03, 0.19, 0.65],
  /** At 400 rooms. Larger mazes get fewer for their size, and deeper ones. */
  decisions: [4, 11, 21],
  /** At most. Without it the cheap way to an easy maze is a thicket of stubs, which looks harder than a hard one. */
  deadEndShare: [0.16, 0.24, 0.24],
  /** An easy maze need only be easy from its start. */
  backwardWeight: [0.15, 1, 1],
  /** An easy maze should be easy even for someone who does not lean toward the goal. */
  worstWeight: [0.3, 0, 0],
  /** Steps of tuning for each room. */
  stepsPerRoom: [2600, 3000, 4000],
  /** Rooms behind the start or the end are never traced from the other side, which suits only an easy maze. */
  behindWeight: [0, 0.2, 0.2],
}

const HEAT = 6
/** Of the route. The easiest way across is round the edge, but that is no maze. */
const MOST_RIM_SHARE = 0.3

function between(values: number[], aim: number): number {
  const below = Math.min(Math.floor(aim), values.length - 2)
  return values[below] + (aim - below) * (values[below + 1] - values[below])
}

export interface Target {
  /** How far a maze is from what is wanted, in rooms. */
  costOf(tally: Tally): number
  /** Where it is given, the route is first brought to about this length. */
  route?: number
  /** Tuning stops at this cost. */
  tolerance: number
  /** The largest rise in cost that may be accepted. */
  heat: number
  /** The budget is counted in steps, never in time, so that a seed gives the same maze on any computer. */
  stepsPerRoom: number
}

const growthOf = (rooms: number): number => Math.sqrt(rooms / 400)

function decisionsAt(aim: number, rooms: number): number {
  const forSize = between(PROFILES.decisions, aim) * growthOf(rooms) * Math.sqrt(growthOf(rooms))
  return Math.min(Math.max(2 + aim, forSize), rooms / 16)
}

export function targetAt(aim: number, rooms: number, span = 0): Target {
  const extent = { rooms, span }
  const decisions = decisionsAt(aim, rooms)
  // Each decision needs a branch of six rooms, or more in a large maze. A pencil traces about two thirds of what it cannot see.
  const branchRooms = Math.min(6 * Math.max(1, growthOf(rooms)) * decisions, rooms / 2)
  const route = Math.min(scoreAt(between(PROFILES.routeEffort, aim), extent), rooms - branchRooms)
  const mostTraced = route + (2 / 3) * (rooms - route - GLANCE * decisions)
  const score = Math.min(scoreAt(between(PROFILES.effort, aim), extent), mostTraced)
  const deadEnds = between(PROFILES.deadEndShare, aim) * rooms
  const backwardWeight = between(PROFILES.backwardWeight, aim)
  const worstWeight = between(PROFILES.worstWeight, aim)
  const behindWeight = between(PROFILES.behindWeight, aim)
  const costOf = (tally: Tally): number =>
    Math.abs(tally.route + tally.forward - score) +
    Math.abs(tally.route + tally.backward - score) * backwardWeight +
    Math.abs(tally.route - route) * 0.5 +
    Math.abs(tally.decisions - decisions) * 10 +
    Math.max(0, tally.deadEnds - deadEnds) * 3 +
    Math.max(0, tally.route + tally.worst - 1.4 * score) * worstWeight +
    Math.max(0, tally.rim - MOST_RIM_SHARE * tally.route) * 3 +
    tally.behind * behindWeight
  return {
    costOf,
    route,
    tolerance: 2 + 0.02 * rooms,
    heat: HEAT,
    stepsPerRoom: between(PROFILES.stepsPerRoom, aim),
  }
}

/** 0 if the maze is what was aimed for. Below 1 it has the right level, but few decisions. */
export function missOf(difficulty: Difficulty, aim: number): number {
  const { score, decisions, rooms, level } = difficulty
  const gap = Math.abs(effortOf(score, difficulty) - between(PROFILES.effort, aim))
  const isNear = Number.isInteger(aim) ? level === LEVELS[aim] : gap < 0.1
  const missingDecisions = Math.max(0, 1 - (decisions + 1) / (0.9 * decisionsAt(aim, rooms)))
  return isNear ? missingDecisions : 1 + Math.abs(LEVELS.indexOf(level) - aim) + gap
}

/** Small mazes are quick to tune, and more likely to miss. Tiny ones have little to find. */
export const attemptsFor = (cells: number): number =>
  Math.max(1, Math.min(12, Math.floor(1800 / cells), Math.ceil(cells / 5)))

/** Where "easier" (`sign` -1) or "harder" (1) should take a score: about half a level on. */
export function scoreOneStep({ score, rooms }: Difficulty, sign: number): number {
  const step = Math.max(2, 0.14 * rooms)
  return sign > 0 ? score + step : Math.max(score - step, 0.6 * score)
}

/** Gets a score past a mark. Unless it is bold it takes only swaps that help, so most of the maze stays as it was. */
export function targetOfScore(score: number, sign: number, isBold: boolean): Target {
  const shortfall = (traced: number): number => Math.max(0, sign * (score - traced))
  // Harder must hold from both ends. Easier is judged from the start.
  const costOf = ({ route, forward, backward }: Tally): number =>
    shortfall(route + forward) + (sign > 0 ? shortfall(route + backward) : 0)
  return { costOf, tolerance: 0, heat: isBold ? HEAT : 0, stepsPerRoom: 2000 }
}
