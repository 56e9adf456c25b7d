import { effortOf, LEVELS, scoreAt } from '../../analyze/difficulty/level'
import type { Difficulty } from '../../analyze/difficulty/measure'
import type { Tally } from './tally'

/** What easy, medium and hard aim for. A ramp passes smoothly from one to the next. */
const PROFILES = {
  /** See `effortOf`. */
  effort: [0.1, 0.35, 0.8],
  /** The part of that effort that is the route itself, which no way of solving can avoid. */
  routeEffort: [0.03, 0.19, 0.6],
  /** At 400 rooms. Larger mazes get fewer for their size, and deeper ones. */
  decisions: [4, 11, 22],
  /** An easy maze need only be easy from its start. */
  backwardWeight: [0.15, 1, 1],
  /** Rooms behind the start or the end are never traced from the other side, which suits only an easy maze. */
  behindWeight: [0, 0.2, 0.2],
}

function between(values: number[], aim: number): number {
  const below = Math.min(Math.floor(aim), values.length - 2)
  return values[below] + (aim - below) * (values[below + 1] - values[below])
}

export interface Target {
  /** How far a maze is from what is wanted, in rooms. */
  costOf(tally: Tally): number
  /** Tuning stops at this cost. */
  tolerance: number
  /** The largest rise in cost that may be accepted. */
  heat: number
}

export function targetAt(aim: number, rooms: number): Target {
  const score = scoreAt(between(PROFILES.effort, aim), rooms)
  const route = scoreAt(between(PROFILES.routeEffort, aim), rooms)
  const growth = Math.sqrt(rooms / 400)
  const decisions = Math.max(2, between(PROFILES.decisions, aim) * Math.min(growth * Math.sqrt(growth), rooms / 330))
  const backwardWeight = between(PROFILES.backwardWeight, aim)
  const behindWeight = between(PROFILES.behindWeight, aim)
  const costOf = (tally: Tally): number =>
    Math.abs(tally.route + tally.forward - score) +
    Math.abs(tally.route + tally.backward - score) * backwardWeight +
    Math.abs(tally.route - route) * 0.5 +
    Math.abs(tally.decisions - decisions) * 10 +
    tally.behind * behindWeight
  return { costOf, tolerance: 2 + 0.02 * rooms, heat: 8 }
}

/** 0 if the maze has its level; else the further from the aim, the more. */
export function missOf({ score, rooms, level }: Difficulty, aim: number): number {
  const gap = Math.abs(effortOf(score, rooms) - between(PROFILES.effort, aim))
  const isNear = Number.isInteger(aim) ? level === LEVELS[aim] : gap < 0.1
  return isNear ? 0 : Math.abs(LEVELS.indexOf(level) - aim) + gap
}

/** Small mazes are quick to tune, and more likely to miss. */
export const attemptsFor = (cells: number): number => Math.max(1, Math.min(12, Math.floor(2500 / cells)))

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
  return { costOf, tolerance: 0, heat: isBold ? 8 : 0 }
}
