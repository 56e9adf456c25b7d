import { sideToward } from '../../maze/grid'
import { pointOnCurve, type Curve } from '../curves'
import type { Plan } from './plan'
import { dotAt, MIDDLE, passesUnder, wayOnward, wayThrough } from './ways'

/** It ends just outside the rim, short of the arrow. */
const BEYOND_THE_RIM = 0.02

/** A route as a smooth line, or as a dot in each room, where it is in the plan. It runs out through the openings. */
export function answerIn(plan: Plan, route: Int32Array, isDotted: boolean): Curve[] {
  const { grid, openSides } = plan
  const rooms = new Map(plan.rooms.map((room) => [room.cell, room]))
  const curves: Curve[] = []
  route.forEach((cell, index) => {
    const room = rooms.get(cell)
    if (!room) return
    const sideTo = (next?: number): number =>
      next !== undefined ? sideToward(grid, cell, next) : route.length > 1 ? (openSides.get(cell) ?? MIDDLE) : MIDDLE
    const [inSide, outSide] = [sideTo(route[index - 1]), sideTo(route[index + 1])]
    if (passesUnder(plan, cell, inSide)) return
    const way = wayThrough(plan, room, inSide, outSide)
    if (isDotted) return void curves.push(dotAt(pointOnCurve(way[way.length >> 1], way.length % 2 ? 0.5 : 0)))
    const wayIn = wayOnward(plan, room, inSide, BEYOND_THE_RIM).map((curve) => curve.toReversed() as Curve)
    curves.push(...wayIn, ...way, ...wayOnward(plan, room, outSide, BEYOND_THE_RIM))
  })
  return curves
}
