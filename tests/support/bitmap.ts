import type { Point } from '@shared/maze/geometry'

/** Pixels that are on or off. Nothing here knows of mazes. */
export class Bitmap {
  constructor(
    readonly width: number,
    readonly bits: Uint8Array,
  ) {}

  /** -1 off the picture. */
  indexOf({ x, y }: Point): number {
    const index = Math.floor(y) * this.width + Math.floor(x)
    return x >= 0 && x < this.width && y >= 0 && index < this.bits.length ? index : -1
  }

  pointOf = (index: number): Point => ({ x: (index % this.width) + 0.5, y: Math.floor(index / this.width) + 0.5 })
  has = (point: Point): boolean => this.bits[this.indexOf(point)] === 1

  /** A copy with lines that no flood gets through. */
  withLines(lines: [Point, Point][]): Bitmap {
    const bits = this.bits.slice()
    for (const point of lines.flatMap(([from, to]) => pointsBetween(from, to))) bits[this.indexOf(point)] = 1
    return new Bitmap(this.width, bits)
  }

  /** On wherever a disc would touch a pixel that is on. */
  grown(radius: number): Bitmap {
    const { width, bits } = this
    const grown = bits.slice()
    const reach = Math.floor(radius)
    const halfRows = Array.from({ length: 2 * reach + 1 }, (_, row) =>
      Math.floor(Math.sqrt(radius ** 2 - (row - reach) ** 2)),
    )
    for (let at = bits.indexOf(1); at >= 0; at = bits.indexOf(1, at + 1)) {
      if (bits[at - 1] & bits[at + 1] & bits[at - width] & bits[at + width]) continue
      for (let row = 0; row <= 2 * reach; row++) {
        const middle = at + (row - reach) * width
        for (let next = middle - halfRows[row]; next <= middle + halfRows[row]; next++) grown[next] = 1
      }
    }
    return new Bitmap(width, grown)
  }

  /** What can be reached from a point through pixels that are off. A tunnel joins two pixels. */
  flood(from: Point, tunnels: [Point, Point][] = []): Bitmap {
    const { width } = this
    const closed = this.bits.slice()
    const reached = new Uint8Array(closed.length)
    const seeds = [this.indexOf(from)]
    while (seeds.length > 0) {
      for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
        if (closed[seed] !== 0) continue
        const rowStart = seed - (seed % width)
        let [first, last] = [seed, seed]
        while (first > rowStart && closed[first - 1] === 0) first--
        while (last < rowStart + width - 1 && closed[last + 1] === 0) last++
        for (let at = first; at <= last; at++) {
          closed[at] = reached[at] = 1
          if (closed[at - width] === 0 && (at === first || closed[at - width - 1] !== 0)) seeds.push(at - width)
          if (closed[at + width] === 0 && (at === first || closed[at + width - 1] !== 0)) seeds.push(at + width)
        }
      }
      for (const ends of tunnels.map((tunnel) => tunnel.map((point) => this.indexOf(point))))
        if (ends.some((end) => reached[end])) seeds.push(...ends.filter((end) => closed[end] === 0))
    }
    return new Bitmap(width, reached)
  }
}

/** Less than half a pixel apart. */
export function pointsBetween(from: Point, to: Point): Point[] {
  const steps = Math.ceil(2.5 * Math.hypot(to.x - from.x, to.y - from.y)) || 1
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + ((to.x - from.x) * step) / steps,
    y: from.y + ((to.y - from.y) * step) / steps,
  }))
}
