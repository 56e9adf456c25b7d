import { areaOfRing, scaled, type Region } from '../../figure/region'
import { between, type Point } from '../../maze/geometry'
import { isInRing } from '../../maze/rings'
import { pointsRound, SegmentIndex, segmentsOf, type Segment } from './segments'
import { cornerKey, type Tile } from './tiles'

/** One connected part of what a tile has of the floor. */
export interface Piece {
  tile: Tile
  /** Clockwise. */
  stretches: Stretch[]
  isWhole: boolean
}

/** A part of a piece's outline: a straight one that it shares with the `twin`'s piece, or else some of the floor's edge. */
export interface Stretch {
  points: Point[]
  twin?: Stretch
  piece: Piece
}

type Loose = Omit<Stretch, 'piece' | 'twin'> & { twin?: Loose; piece?: Piece }

interface TileEdge extends Segment {
  right: Tile
  left?: Tile
  cuts: { share: number; point: Point }[]
}

/** The floor moves by this much, so that none of its corners lies exactly on a tile's edge. */
const NUDGE = [1e-5 * Math.SQRT2, 1e-5 * Math.PI] as const

/** Cuts the floor along the tiles' edges. */
export function piecesOf(exactFloor: Region, tiles: Tile[]): Piece[] {
  const shores = scaled(exactFloor, 1, ...NUDGE).map(pointsRound)
  const edges = edgesOf(tiles)
  const edgeIndex = new SegmentIndex(edges)
  const byTile = new Map<Tile, Loose[]>()
  const add = (tile: Tile, stretch: Loose): number => byTile.getOrInsertComputed(tile, () => []).push(stretch)

  const uncut = shores.filter((shore) => !cutShore(shore, edgeIndex, add))
  const floor = new SegmentIndex(shores.flatMap(segmentsOf))
  for (const { from, to, right, left, cuts } of edges) {
    const stops = [from, ...cuts.sort((a, b) => a.share - b.share).map(({ point }) => point), to]
    for (let at = floor.encloses(from) ? 0 : 1; left && at + 1 < stops.length; at += 2) {
      const onRight: Loose = { points: [stops[at], stops[at + 1]] }
      onRight.twin = { points: [stops[at + 1], stops[at]], twin: onRight }
      add(right, onRight)
      add(left, onRight.twin)
    }
  }

  const pieces = [...byTile].flatMap(([tile, stretches]) => joinUp(tile, stretches))
  for (const points of uncut.filter((shore) => areaOfRing(flat(shore)) < 0)) {
    const piece = pieces.find(({ stretches }) =>
      isInRing(flat(stretches.flatMap((each) => each.points)), points[0].x, points[0].y),
    )
    if (!piece) continue
    piece.stretches.push({ points, piece })
    piece.isWhole = false
  }
  return pieces
}

export const flat = (points: Point[]): number[] => points.flatMap(({ x, y }) => [x, y])

/** Each once. Corners that coincide become one object. */
function edgesOf(tiles: Tile[]): TileEdge[] {
  const corners = new Map<number, Point & { edges: TileEdge[] }>()
  const edges: TileEdge[] = []
  for (const tile of tiles) {
    const own = tile.corners.map((corner) =>
      corners.getOrInsertComputed(cornerKey(corner), () => ({ ...corner, edges: [] })),
    )
    own.forEach((from, at) => {
      const to = own[(at + 1) % own.length]
      const known = to.edges.find((edge) => edge.to === from)
      if (known) known.left = tile
      else if (from !== to) from.edges.push(edges[edges.push({ from, to, right: tile, cuts: [] }) - 1])
    })
  }
  return edges
}

/** Gives each tile its part of one ring of the floor's edge. Returns false if the ring lies within one tile. */
function cutShore(shore: Point[], edges: SegmentIndex<TileEdge>, add: (tile: Tile, stretch: Loose) => void): boolean {
  const beforeFirstCut: Point[] = []
  let points = beforeFirstCut
  for (const { from, to } of segmentsOf(shore)) {
    points.push(from)
    for (const { segment, share, goesRight } of edges.hits(from, to)) {
      const point = between(segment.from, segment.to, share)
      segment.cuts.push({ share, point })
      points.push(point)
      points = [point]
      const tile = goesRight ? segment.right : segment.left
      if (tile) add(tile, { points })
    }
  }
  if (points === beforeFirstCut) return false
  points.push(...beforeFirstCut)
  return true
}

function joinUp(tile: Tile, stretches: Loose[]): Piece[] {
  const pieces: Piece[] = []
  for (const first of stretches) {
    if (first.piece) continue
    const piece: Piece = { tile, stretches: [], isWhole: true }
    for (let next: Loose | undefined = first; next && !next.piece;) {
      const end: Point | undefined = next.points.at(-1)
      next.piece = piece
      piece.stretches.push(next as Stretch)
      piece.isWhole &&= next.twin !== undefined
      next = stretches.find(({ points }) => points[0] === end)
    }
    pieces.push(piece)
  }
  return pieces
}
