import { InputError } from '../../base/input-error'
import type { Figure } from '../../figure/figure'
import { areaOf, scaled, scaledBox, simplified, stroked, united, without } from '../../figure/region'
import { distance } from '../../maze/geometry'
import { gridOf } from '../../maze/grid-of'
import type { Mesh } from '../../maze/mesh'
import { shapeOf, type GridSize } from '../../maze/shapes/list'
import { ORGANIC_PITCH } from '../../maze/shapes/organic'
import { groundOf, rimWidth } from './ground'
import { linksFor } from './links'
import { meshOf, type Fitted } from './mesh-of'
import { flat } from './pieces'
import { pointsRound } from './segments'

type Extent = Pick<Mesh, 'width' | 'height'>

function extentOf(size: GridSize): Extent {
  if (shapeOf(size).isScattered)
    return { width: (size.cols + 1) * ORGANIC_PITCH, height: (size.rows + 1) * ORGANIC_PITCH }
  const { width, height } = gridOf(size).geometry
  return { width, height }
}

/** On the middle of a grid, as large as fits, in its own proportions. */
export function placed(figure: Figure, size: GridSize): Figure {
  const { width, height } = extentOf(size)
  const centre = { x: figure.width / 2, y: figure.height / 2 }
  const reach = (): number =>
    [...figure.body, ...figure.ink]
      .flatMap(pointsRound)
      .reduce((most, point) => Math.max(most, distance(point, centre)), 0)
  const scale = shapeOf(size).round ? width / 2 / reach() : Math.min(width / figure.width, height / figure.height)
  const [right, down] = [width / 2 - centre.x * scale, height / 2 - centre.y * scale]
  return {
    width,
    height,
    body: scaled(figure.body, scale, right, down),
    ink: scaled(figure.ink, scale, right, down),
    lineWidth: figure.lineWidth * scale,
    letters: figure.letters?.map((box) => scaledBox(box, scale, right, down)),
  }
}

/** Organic cells with no figure fill their box like a pebble: with straight sides, their rows would look like a grid. */
function plainFigure(size: GridSize): Figure {
  const { width, height } = extentOf(size)
  const steps = 8 * Math.ceil(Math.sqrt(width + height) * 4)
  const squarish = (share: number): number => (1 + Math.sign(share) * Math.sqrt(Math.abs(share))) / 2
  const ring = Array.from({ length: steps }, (_, step) => (2 * Math.PI * step) / steps).flatMap((angle) => [
    width * squarish(Math.cos(angle)),
    height * squarish(Math.sin(angle)),
  ])
  return { width, height, body: simplified([ring]), ink: [], lineWidth: 0 }
}

/** A link or a thin stroke that lies badly on the grid may hold no chain of rooms. Then wider links are tried, a little aside. */
const TRIES = [
  { width: 1.05, aside: 0 },
  { width: 1.35, aside: 0 },
  { width: 1.35, aside: 0.25 },
  { width: 1.7, aside: -0.25 },
]
/** A wider link's own rooms are no reason to have it. */
const LEAST_GAIN = 1.04

/** A set of mazes in one figure needs its mesh once, and so do the previews of one. Each job has its own copy of the figure. */
const fitted = new Map<string, Mesh>()
const MOST_REMEMBERED = 4

export function fitMesh(size: GridSize, figure?: Figure): Mesh {
  const key = JSON.stringify([size.shape, size.rows, size.cols, figure])
  const mesh = fitted.getOrInsertComputed(key, () => fit(figure ? placed(figure, size) : plainFigure(size), size))
  if (fitted.size > MOST_REMEMBERED) fitted.delete(fitted.keys().next().value as string)
  return mesh
}

function fit(figure: Figure, size: GridSize): Mesh {
  const rim = rimWidth(areaOf(figure.body))
  const links = linksFor(figure.body, rim + 0.3, size, figure.letters).map(({ from, to }) => flat([from, to]))
  let best: Fitted | null = null
  for (const { width: least, aside } of TRIES) {
    const width = least * Math.max(1, shapeOf(size).cellArea)
    const linked = links.length > 0 && {
      body: scaled(united(figure.body, stroked(links, width + 2 * rim)), 1, aside, aside),
      ink: scaled(without(figure.ink, stroked(links, width)), 1, aside, aside),
    }
    const mesh = meshOf(groundOf({ ...figure, ...linked }), size)
    if (!best || (mesh && mesh.middles.length > LEAST_GAIN * best.middles.length)) best = mesh
    if (!linked || !mesh?.missesPart) break
  }
  if (!best)
    throw new InputError('The outline is too small at this size: it must hold at least two rooms. Try a larger maze.')
  const { ink, middles, borders, gates } = best
  return { width: figure.width, height: figure.height, ink, middles, borders, gates }
}
