import type { Tones } from '../image/tones'
import { EAST, isOpen, SOLID, SOUTH } from '../maze/cell'
import { edgesOf, evenBands, framedBands, latticeBands, pixelBands, type Bands, type Edges, type Sieve } from './bands'
import type { Bounds } from './bounds'
import { sample, type Sampled } from './sample'

/** The finest first, so that a lone wall is not taken for noise. */
const SIEVES: Sieve[] = [
  { least: 0.02, reach: 1 },
  { least: 0.12, reach: 1 },
  { least: 0.12, reach: 3 },
  { least: 0.3, reach: 1 },
  { least: 0.3, reach: 3 },
  { least: 0.5, reach: 3 },
]

const WELL_SEEN = 0.75

export interface Fit extends Sampled {
  /** Many of the blocks' lines have no edge on them, so they may be finer than what was drawn. */
  isLoose: boolean
  /** The outer blocks stand for a thin frame, and are no part of the maze. */
  isFramed?: boolean
  /** The walls are much wider than the corridors, as they are where ink and ground have been mistaken. */
  isHeavy: boolean
}

type Layout = [across: Bands, down: Bands, isThin: boolean]

/** The square grid that explains the ink in a box, if there is one. */
export function fitGrid(tones: Tones, bounds: Bounds, isCrisp: boolean): Fit | null {
  const tried = new Set<string>()
  // An arrow or a letter in the middle of a room suggests a finer grid, most of whose lines are then missing.
  const isSparse = ([across, down]: Layout): number => Number(Math.min(across.seen, down.seen) < WELL_SEEN)
  const layouts = [...layoutsOf(edgesOf(tones, bounds), isCrisp)].sort((a, b) => isSparse(a) - isSparse(b))
  for (const [across, down, isThin] of layouts) {
    if (Math.min(across.lines.length, down.lines.length) < 4) continue
    const stretch = (across.wall + across.room) / (down.wall + down.room)
    const key = [across.lines.length, down.lines.length, isThin, across.isFramed].join()
    if (stretch > 2.5 || stretch < 0.4 || tried.has(key)) continue
    tried.add(key)
    const sampled = sample(tones, bounds, across, down, isThin)
    // Rooms with no doors are tiles with lines between them, and a later layout reads those as blocks.
    if (!sampled || !hasCorridors(sampled)) continue
    const isLoose = !isThin && across.room > 1 && Math.max(across.seen, down.seen) < WELL_SEEN
    return { ...sampled, isLoose, isFramed: across.isFramed, isHeavy: across.wall > 1.5 * across.room + 1 }
  }
  return null
}

/** The coarsest first: thin walls would also pass as very many small blocks, and anything as pixels. */
function* layoutsOf(edges: [Edges, Edges], isCrisp: boolean): Generator<Layout> {
  const isThin = (pair: Bands[]): boolean => pair.every(({ wall, room }) => wall < 0.7 * room)
  const lattices = SIEVES.map((sieve) => bandPairs(latticeBands, edges, sieve))
  for (const pair of lattices.flat().filter(isThin)) yield [...pair, true]
  for (const [at, sieve] of SIEVES.entries()) {
    for (const pair of [
      ...bandPairs(evenBands, edges, sieve),
      ...bandPairs(framedBands, edges, sieve),
      ...lattices[at].filter((pair) => !isThin(pair)),
    ])
      yield [...pair, false]
  }
  const [across, down] = [pixelBands(edges[0], edges[1].rises.length), pixelBands(edges[1], edges[0].rises.length)]
  if (isCrisp && across && down) yield [across, down, false]
}

/** Cells are usually square, so an axis with few walls across it takes their size from the other. */
function bandPairs(bandsOf: typeof evenBands, [across, down]: [Edges, Edges], sieve: Sieve): [Bands, Bands][] {
  const [wide, high] = [bandsOf(across, sieve), bandsOf(down, sieve)]
  const squared = [
    high && (wide?.room ?? Infinity) > 1.4 * high.room ? bandsOf(across, sieve, high.room) : wide,
    wide && (high?.room ?? Infinity) > 1.4 * wide.room ? bandsOf(down, sieve, wide.room) : high,
  ]
  return [squared, [wide, high]].filter((pair): pair is [Bands, Bands] => pair.every(Boolean))
}

function hasCorridors({ blocks: { cells }, isThin }: Sampled): boolean {
  let links = 0
  for (let cell = 0; cell < cells.length; cell++)
    links += Number(isOpen(cells[cell], EAST)) + Number(isOpen(cells[cell], SOUTH))
  // With no wall at all, the grid has slipped between the lines.
  return cells.includes(SOLID) && links >= Math.max(2, cells.length / (isThin ? 10 : 50))
}
