import { EAST, isOpen, SOUTH } from '../../maze/cell'
import { edgesOf, evenBands, latticeBands, pixelBands, type Bands, type Edges, type Sieve } from './bands'
import type { Bounds } from './bounds'
import { sample, type Sampled } from './sample'
import type { Tones } from './tones'

/** The finest first, so that a lone wall is not taken for noise. */
const SIEVES: Sieve[] = [
  { least: 0.02, reach: 1 },
  { least: 0.12, reach: 1 },
  { least: 0.12, reach: 3 },
  { least: 0.3, reach: 1 },
  { least: 0.3, reach: 3 },
  { least: 0.5, reach: 3 },
]

export interface Fit extends Sampled {
  /** The walls are much wider than the corridors, as they are where ink and ground have been mistaken. */
  isHeavy: boolean
}

type Layout = [across: Bands | null, down: Bands | null, isThin: boolean]

/** The square grid that explains the ink in a box, if there is one. */
export function fitGrid(tones: Tones, bounds: Bounds, isCrisp: boolean): Fit | null {
  const tried = new Set<string>()
  // An arrow or a letter in the middle of a room suggests a finer grid, most of whose lines are then missing.
  const isSparse = ([across, down]: Layout): number => Number(Math.min(across?.seen ?? 0, down?.seen ?? 0) < 0.75)
  const layouts = [...layoutsOf(edgesOf(tones, bounds), isCrisp)].sort((a, b) => isSparse(a) - isSparse(b))
  for (const [across, down, isThin] of layouts) {
    if (!across || !down || Math.min(across.lines.length, down.lines.length) < 4) continue
    const stretch = (across.wall + across.room) / (down.wall + down.room)
    const key = [across.lines.length, down.lines.length, isThin].join()
    if (stretch > 2.5 || stretch < 0.4 || tried.has(key)) continue
    tried.add(key)
    const sampled = sample(tones, bounds, across, down, isThin)
    // Rooms with no doors are tiles with lines between them, and a later layout reads those as blocks.
    if (sampled && hasCorridors(sampled)) return { ...sampled, isHeavy: across.wall > 1.6 * across.room }
  }
  return null
}

/** The coarsest first: thin walls would also pass as very many small blocks, and anything as pixels. */
function* layoutsOf([across, down]: [Edges, Edges], isCrisp: boolean): Generator<Layout> {
  const lattices = SIEVES.map((sieve) => [latticeBands(across, sieve), latticeBands(down, sieve)] as const)
  const isThin = (lattice: readonly (Bands | null)[]): boolean =>
    lattice.every((bands) => bands && bands.wall < 0.7 * bands.room)
  for (const lattice of lattices.filter(isThin)) yield [...lattice, true]
  for (const [at, sieve] of SIEVES.entries()) {
    const [wide, high] = [evenBands(across, sieve), evenBands(down, sieve)]
    // Blocks are usually square, so an axis with few edges takes its size from the other.
    if (wide && high && wide.room > 1.4 * high.room) yield [evenBands(across, sieve, high.room), high, false]
    if (wide && high && high.room > 1.4 * wide.room) yield [wide, evenBands(down, sieve, wide.room), false]
    yield [wide, high, false]
    if (!isThin(lattices[at])) yield [...lattices[at], false]
  }
  if (isCrisp) yield [pixelBands(across, down.rises.length), pixelBands(down, across.rises.length), false]
}

function hasCorridors({ blocks: { cells }, isThin }: Sampled): boolean {
  let links = 0
  for (let cell = 0; cell < cells.length; cell++)
    links += Number(isOpen(cells[cell], EAST)) + Number(isOpen(cells[cell], SOUTH))
  return links >= Math.max(2, cells.length / (isThin ? 10 : 50))
}
