import { breadthOf, usualWaste } from '../../analyze/difficulty/level'
import type { Difficulty } from '../../analyze/difficulty/measure'
import { GLANCE } from '../../analyze/difficulty/pencil'
import { LEVELS } from '../../maze/level'
import type { Tally } from './tally'
import type { Aim, Ground, Target } from './tune'

/**
 * What easy, medium and hard aim for, at 20 × 20. A ramp passes smoothly from one to the next. Expert is tuned as hard is, and
 * then gets its loops.
 */
const PROFILES = {
  /** Of the way from the shortest winding route to a hard maze's. */
  routeLength: [0, 0.75, 1],
  retreat: [0, 0.3, 0.9],
  baitWeight: [0, 0.3, 5],
  spreadWeight: [0, 0.3, 0.7],
  routeHeat: [2, 2, 8],
  routeSteps: [1000, 1000, 3200],
  /** As multiples of a plain backtracker's waste. Hard's are a little more than can be had. */
  waste: [0.25, 1.4, 4.7],
  flooded: [0, 0.65, 4],
  floodWeight: [0.5, 1, 0.8],
  costlyTurns: [0, 2.2, 6.2],
  decisions: [4, 6, 6],
  /** For each room. */
  deepEnds: [0, 0, 0.045],
  /** In sides. The cap makes several deep traps beat one huge one. */
  longestWay: [0.3, 4, 2],
  /** Whether that grows faster than the side does. */
  wayGrowth: [0, 1, 1],
  overrunWeight: [1, 0.1, 0.3],
  /** An easy maze need only be easy from its start. What it has no use for lies behind its end. */
  backwardWeight: [0, 1, 1],
  /** And it should be easy even for a child who does not lean toward the goal. */
  worstWeight: [0.8, 0, 0],
  bothEndsWeight: [0, 1, 3],
  branchSteps: [3000, 3000, 3600],
}
type Profile = Record<keyof typeof PROFILES, number>

function profileAt(aim: number): Profile {
  const below = Math.min(Math.floor(aim), 1)
  const share = Math.min(1, aim - below)
  const entries = Object.entries(PROFILES).map(([name, at]) => [name, at[below] + share * (at[below + 1] - at[below])])
  return Object.fromEntries(entries) as Profile
}

/** The side of the maze that the profiles describe. */
const USUAL_SIDE = 20
const BRANCH_HEAT = 3
/** For each stage. It is reached at about 100 × 100 rooms. */
const MOST_STEPS = 36_000_000
/** Past this, the budget would weigh too few routes to be worth its while. */
const MOST_ROOMS_REROUTED = 500_000
/** Of the rooms. With more, a maze is a thicket of stubs. With fewer, its wrong ways are bare corridors. */
const MOST_DEAD_ENDS = 0.15
const LEAST_DEAD_ENDS = 0.075
/** Of the rooms. A longer route leaves too few to go wrong in. */
const MOST_ROUTE = 0.35
/** How much more often the route may fork than other corridors do. */
const MOST_FORK_RATIO = 1.2

const shortfall = (value: number, wanted: number): number => Math.max(0, wanted - value)

/** A tiny maze has few changes to try. */
const budgetOf = (stepsPerRoom: number, { freeRooms }: Ground): number =>
  Math.min(MOST_STEPS, stepsPerRoom * freeRooms * Math.min(1, (freeRooms * freeRooms) / 4000))

export interface AimOptions {
  /** The route was drawn by hand. */
  keepsRoute?: boolean
  /** The start and end must stay the two rooms farthest apart. */
  keepsEndsFarthest?: boolean
}

/** A place between easy (0), medium (1), hard (2) and expert (3). */
export const aimAt =
  (aim: number, options: AimOptions = {}): Aim =>
  (ground) => {
    const profile = profileAt(aim)
    const route =
      options.keepsRoute || ground.rooms > MOST_ROOMS_REROUTED ? undefined : routeTarget(profile, ground, options)
    return { route, branches: branchTarget(profile, ground, route?.length ?? ground.routeRooms, options) }
  }

function routeTarget(profile: Profile, ground: Ground, { keepsEndsFarthest }: AimOptions): Target['route'] {
  const { rooms } = ground
  const leastRouteRooms = ground.leastRouteRooms()
  const side = Math.sqrt(rooms)
  const growth = Math.sqrt(side / USUAL_SIDE)
  const roomy = Math.min(0.32 * rooms, (keepsEndsFarthest ? 6.5 : 5.2) * side * growth)
  // Even a small maze is no mere staircase, unless it is so tiny that a bend would leave nothing to choose.
  const winding = leastRouteRooms + Math.max(0, Math.min(4, (rooms - 16) / 5))
  const longest = Math.max(winding, 1.15 * leastRouteRooms, roomy)
  const direct = Math.min(Math.max(1.35 * leastRouteRooms, 2 * side), (leastRouteRooms + longest) / 2)
  const shortest = Math.max(winding, keepsEndsFarthest ? 0.8 * longest : direct)
  return {
    ...profile,
    length: shortest + profile.routeLength * (longest - shortest),
    lengthWeight: 1,
    mostLength: Math.max(longest, MOST_ROUTE * rooms),
    heat: profile.routeHeat * growth,
    tolerance: 0,
    budget: budgetOf(profile.routeSteps, ground),
  }
}

function branchTarget(
  profile: Profile,
  ground: Ground,
  routeRooms: number,
  { keepsRoute, keepsEndsFarthest }: AimOptions,
): Target['branches'] {
  const { rooms } = ground
  const { floodWeight, backwardWeight, bothEndsWeight, worstWeight, overrunWeight } = profile
  const side = Math.sqrt(rooms)
  const growth = Math.sqrt(side / USUAL_SIDE)
  const breadth = breadthOf(ground) / USUAL_SIDE
  const usual = Math.max(1, usualWaste(ground))
  const [waste, flooded] = [profile.waste * usual, profile.flooded * usual]
  const costlyTurns = profile.costlyTurns * Math.min(side / USUAL_SIDE, 2)
  // A route drawn by hand may have no bait, and may be a picture. Many forks make up for the one, and hide the other.
  const forGivenRoute = keepsRoute ? Math.min(routeRooms / 4, (rooms - routeRooms) / 12) : 0
  const decisions = Math.max(2, profile.decisions * breadth, forGivenRoute)
  const deepEnds = (profile.deepEnds * rooms) / growth
  const forkRatio = (MOST_FORK_RATIO * routeRooms) / Math.max(1, rooms - routeRooms)
  const longestWay = 2 + profile.longestWay * side * (1 + profile.wayGrowth * (growth - 1))
  const turnWeight = 15 + side

  /** The worse direction counts twice, since people start from the end that suits them. */
  const bothWays = (forward: number, backward: number): number =>
    forward + backwardWeight * (backward + Math.max(forward, backward))
  const costOf = (tally: Tally): number => {
    const { forward, backward } = tally
    return (
      bothWays(Math.abs(forward.waste - waste), Math.abs(backward.waste - waste)) +
      bothWays(Math.abs(forward.flooded - flooded), Math.abs(backward.flooded - flooded)) * floodWeight +
      bothWays(shortfall(forward.costlyTurns, costlyTurns), shortfall(backward.costlyTurns, costlyTurns)) * turnWeight +
      Math.abs(tally.bothEndsWaste - 1.2 * waste) * bothEndsWeight +
      shortfall(usual + side, tally.worstWaste) * worstWeight +
      tally.overrun * (keepsEndsFarthest ? 5 : overrunWeight) +
      shortfall(tally.decisions, decisions) * 20 +
      shortfall(tally.deepEnds, deepEnds) * 6 +
      shortfall(MOST_DEAD_ENDS * rooms, tally.deadEnds) * 3 +
      shortfall(tally.deadEnds, LEAST_DEAD_ENDS * rooms) * 6 +
      shortfall(forkRatio * (tally.deadEnds - tally.branches) + 1, tally.branches) * 5
    )
  }
  return {
    costOf,
    longestWay(fromStart, toEnd) {
      if (keepsEndsFarthest) return Math.min(longestWay, Math.max(0, Math.min(fromStart, toEnd) - GLANCE))
      // With the end in sight, nobody takes a wrong turn.
      return toEnd < GLANCE ? Infinity : longestWay
    },
    heat: BRANCH_HEAT,
    tolerance: 2 + 0.03 * rooms,
    budget: budgetOf(profile.branchSteps, ground),
  }
}

/** 0 if the maze is what was aimed for. Below 1 it has the right level, though tuning left some `cost`. */
export function missOf(difficulty: Difficulty, aim: number, cost: number): number {
  // Loops that were asked for can make a hard maze an expert one, which is no miss.
  const measured = Math.min(LEVELS.indexOf(difficulty.level), Math.max(2, aim))
  return Math.floor(Math.abs(measured - aim)) + cost / (cost + difficulty.rooms)
}

/**
 * Small mazes are quick to tune, and vary most. A missed level is worth more attempts, and most of all in a figure, whose narrow
 * places can spoil one. Tiny mazes have little to find.
 */
export function attemptsFor(rooms: number, miss: number, isFigure: boolean): number {
  if (miss === 0) return 1
  return miss >= 1 && isFigure ? Math.min(10, 10_000 / rooms) : Math.min(6, (miss < 1 ? 500 : 1500) / rooms, rooms / 5)
}
