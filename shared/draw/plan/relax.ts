import { distance, shareNearest, type Point } from '../../maze/geometry'
import { nearestOnLines } from '../curves'
import { isOnShore, otherEnd, type Corner, type Fence, type Room } from './net'

/*
 * Walls pull themselves straight, while doors and rooms push back to keep their width. Every corner moves at once, for a few
 * rounds, so a region comes out the same whether it is drawn alone or with the rest.
 */
const ROUNDS = 5
/** Beyond this, what a round passes on is too little to see. */
export const RELAXING_REACH = 5

const PULL = 0.5
const PULL_ON_A_TIP = 0.25
const DOOR_WIDTH = 0.84
const LEAST_NECK = 0.58
const ROOM_RADIUS = 0.45

export function relax(rooms: Room[], corners: Corner[], doors: Fence[]): void {
  for (let round = 0; round <= ROUNDS; round++) {
    if (round < ROUNDS) {
      for (const corner of corners) if (corner.slack > 0) straighten(corner)
      move(corners)
    }
    for (const door of doors) widen(door)
    for (const room of rooms) makeRoom(room)
    move(corners)
  }
}

function push(corner: Corner, x: number, y: number): void {
  corner.pushX += x
  corner.pushY += y
}

function move(corners: Corner[]): void {
  for (const corner of corners) {
    if (corner.pushX === 0 && corner.pushY === 0) continue
    const { home, slack } = corner
    const x = corner.x + corner.pushX - home.x
    const y = corner.y + corner.pushY - home.y
    const away = x * x + y * y
    const share = away > slack * slack ? slack / Math.sqrt(away) : 1
    corner.x = home.x + share * x
    corner.y = home.y + share * y
    corner.pushX = corner.pushY = 0
    if (slack === 0 || !isOnShore(corner)) continue
    const landing = nearestOnLines(corner.shores, corner)
    corner.x = landing.x
    corner.y = landing.y
  }
}

/** At a junction the straightest two walls pull hardest, so that one flows through and the other branches off. */
function straighten(corner: Corner): void {
  const { walls } = corner
  if (isOnShore(corner)) return squareUp(corner)
  if (walls.length === 1) return straightenTip(corner)
  let x = 0
  let y = 0
  let total = 0
  for (let first = 0; first < walls.length; first++) {
    for (let second = 0; second < first; second++) {
      const a = otherEnd(walls[first], corner)
      const b = otherEnd(walls[second], corner)
      const straightness = distance(a, b) / (distance(a, corner) + distance(b, corner))
      const weight = fourth(fourth(straightness)) + 1e-9
      x += weight * ((a.x + b.x) / 2 - corner.x)
      y += weight * ((a.y + b.y) / 2 - corner.y)
      total += weight
    }
  }
  if (total > 0) push(corner, (PULL * x) / total, (PULL * y) / total)
}

const fourth = (value: number): number => value * value * value * value

/** A wall that ends on the ink slides along it, until it meets it squarely. */
function squareUp(foot: Corner): void {
  if (foot.walls.length !== 1) return
  const joint = otherEnd(foot.walls[0], foot)
  if (isOnShore(joint)) return
  const share = PULL * Math.min(1, foot.slack / distance(foot, joint))
  push(foot, share * (joint.x - foot.x), share * (joint.y - foot.y))
}

/** A free end swings into line with its wall, which would otherwise end in a hook. */
function straightenTip(tip: Corner): void {
  const [last] = tip.walls
  const joint = otherEnd(last, tip)
  if (joint.walls.length !== 2) return
  const before = otherEnd(joint.walls[joint.walls[0] === last ? 1 : 0], joint)
  const stretch = distance(tip.home, joint.home) / (distance(joint, before) || 1)
  const x = joint.x + (joint.x - before.x) * stretch
  const y = joint.y + (joint.y - before.y) * stretch
  push(tip, PULL_ON_A_TIP * (x - tip.x), PULL_ON_A_TIP * (y - tip.y))
}

function widen({ spans }: Fence): void {
  const { from } = spans[0]
  const { to } = spans[spans.length - 1]
  // A wall that slants across a door narrows it too.
  for (const wall of to.walls) keepOff(from, wall.from, wall.to, LEAST_NECK)
  for (const wall of from.walls) keepOff(to, wall.from, wall.to, LEAST_NECK)
  const width = distance(from, to)
  if (width >= DOOR_WIDTH || width === 0) return
  const share = (DOOR_WIDTH - width) / width / 2
  push(from, share * (from.x - to.x), share * (from.y - to.y))
  push(to, share * (to.x - from.x), share * (to.y - from.y))
}

/** A room's middle goes with its corners, unless the ink holds it. It then keeps its walls off. */
function makeRoom(room: Room): void {
  const { corners, home } = room
  if (room.shores.length === 0 && corners.length > 0) {
    let x = 0
    let y = 0
    for (const corner of corners) {
      x += corner.x - corner.home.x
      y += corner.y - corner.home.y
    }
    room.x = home.x + x / corners.length
    room.y = home.y + y / corners.length
  }
  for (const { spans } of room.fences)
    for (const { from, to, stands } of spans) if (stands) keepOff(room, from, to, ROOM_RADIUS)
}

function keepOff(middle: Point, from: Corner, to: Corner, least: number): void {
  const share = shareNearest(from, to, middle)
  const x = from.x + share * (to.x - from.x) - middle.x
  const y = from.y + share * (to.y - from.y) - middle.y
  const away = Math.sqrt(x * x + y * y)
  if (away >= least || away === 0) return
  const lack = (least - away) / away
  push(from, lack * (1 - share) * x, lack * (1 - share) * y)
  push(to, lack * share * x, lack * share * y)
}
