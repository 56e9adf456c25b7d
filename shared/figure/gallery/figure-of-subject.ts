import { InputError } from '../../base/input-error'
import type { JobContext } from '../../base/job-context'
import { curvesOfPath } from '../curves'
import { figureOf, type Figure } from '../figure'
import { stroked, united, without, type Region } from '../region'
import { DRAWING_LINE_WIDTH, isPlain, type Drawing } from './drawings'
import { subjectFor, suggestionsFor } from './search'

export async function figureOfSubject(
  asked: string,
  { loadAsset }: JobContext,
): Promise<{ figure: Figure; name: string }> {
  const subject = subjectFor(asked)
  if (!subject) {
    const near = suggestionsFor(asked).map(({ name }) => name)
    const advice =
      near.length > 0
        ? `Did you mean ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(near)}?`
        : 'Try another word, or an emoji.'
    throw new InputError(`The gallery has no “${asked}”. ${advice}`)
  }
  const { name, art, holes } = subject
  if (typeof art !== 'string') return { name, figure: figureOfDrawing(art) }
  const [{ parseFont }, { figureOfGlyph }, bytes] = await Promise.all([
    import('../font'),
    import('../glyph'),
    loadAsset('emojiFont'),
  ])
  return { name, figure: figureOfGlyph(parseFont(bytes), art, holes) }
}

function figureOfDrawing(drawing: Drawing): Figure {
  const { layers, lines = '', patches = '' } = drawing
  const shapes = layers.map(curvesOfPath)
  const floors = shapes.map((curves) => united(...curves.map((curve) => united([curve]))))
  if (isPlain(drawing)) return figureOf({ body: floors[0] })
  const pen = (curves: number[][]): Region => stroked(curves, DRAWING_LINE_WIDTH)
  const outlines = shapes.reduce<Region>((behind, curves, at) => united(without(behind, floors[at]), pen(curves)), [])
  return figureOf({
    body: united(...floors, outlines),
    ink: united(outlines, pen(curvesOfPath(lines)), united(curvesOfPath(patches))),
    lineWidth: DRAWING_LINE_WIDTH,
  })
}
