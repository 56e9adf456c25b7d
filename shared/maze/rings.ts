import type { Box } from './geometry'

// A ring is a closed line, as x, y, x, y…

export function boxOf(rings: number[][]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
  for (const ring of rings) {
    for (let at = 0; at < ring.length; at += 2) {
      box.left = Math.min(box.left, ring[at])
      box.right = Math.max(box.right, ring[at])
      box.top = Math.min(box.top, ring[at + 1])
      box.bottom = Math.max(box.bottom, ring[at + 1])
    }
  }
  return box
}

export function isInRing(ring: number[], x: number, y: number): boolean {
  let isInside = false
  for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2) {
    if (ring[from + 1] > y === ring[to + 1] > y) continue
    const share = (y - ring[from + 1]) / (ring[to + 1] - ring[from + 1])
    if (x < ring[from] + share * (ring[to] - ring[from])) isInside = !isInside
  }
  return isInside
}
