import { InputError } from '../base/input-error'
import { ANSWER_PLACES, MOST_SHEETS_A_SIDE, PER_PAGE, withPreset, type Layout, type Poster } from '../document/layout'
import { MM_PER_INCH, OFFICE_PAPERS, PAPER_SIDES_MM, PAPERS, type PaperName } from '../draw/paper'
import { onKdpTrim } from './kdp'

/** The command line's flags for pages, as they were typed. */
export interface PageOptions {
  paper?: string
  landscape?: boolean
  perPage?: number | string
  answers?: string
  title?: string
  kdp?: boolean
  poster?: string
}

const MM_PER_UNIT: Record<string, number> = { in: MM_PER_INCH, cm: 10, mm: 1 }

/** A name, or a width and a height: `a4`, `8.5x11`, `100x150mm`. */
function parsePaper(typed: string): Layout['paper'] {
  const text = typed.toLowerCase().replaceAll('×', 'x').replaceAll(' ', '')
  if (Object.hasOwn(PAPERS, text)) return text as PaperName
  const [, width, height, unit = 'in'] = /^(\d+(?:\.\d+)?)x(\d+(?:\.\d+)?)(in|cm|mm)?$/.exec(text) ?? []
  if (!width) {
    const names = Object.keys(OFFICE_PAPERS).join(', ')
    throw new InputError(`There is no paper "${typed}". Use ${names}, or a size such as 6x9 (inches) or 100x150mm.`)
  }
  const [widthMm, heightMm] = [width, height].map((side) => Number(side) * MM_PER_UNIT[unit])
  const { least, most } = PAPER_SIDES_MM
  if (Math.min(widthMm, heightMm) < least || Math.max(widthMm, heightMm) > most) {
    throw new InputError(`A side of a page is from ${least} to ${most} mm, and ${width} × ${height} ${unit} is not.`)
  }
  return { widthMm, heightMm }
}

function parsePoster(typed: string): Poster {
  const [across, down] = (/^(\d+)\s*[x×]\s*(\d+)$/i.exec(typed.trim()) ?? []).slice(1).map(Number)
  if (![across, down].every((sheets) => sheets >= 1 && sheets <= MOST_SHEETS_A_SIDE)) {
    throw new InputError(
      `--poster is sheets across and down, such as 2x3, from 1 to ${MOST_SHEETS_A_SIDE} each, not "${typed}".`,
    )
  }
  return { across, down }
}

function oneOf<Value>(values: readonly Value[], typed: unknown, flag: string): Value {
  const value = values.find((candidate) => String(candidate) === String(typed))
  if (value === undefined) throw new InputError(`${flag} is one of ${values.join(', ')}, not "${typed}".`)
  return value
}

/** What is not given stays as the layout has it. */
export function applyPageOptions(base: Layout, options: PageOptions): Layout {
  const { paper, landscape, perPage, answers, title, kdp, poster } = options
  if (poster !== undefined && (kdp || perPage !== undefined))
    throw new InputError('A poster is one maze on loose sheets, so it does not go with --kdp or --per-page.')
  const loose = poster !== undefined && base.preset === 'book' ? withPreset(base, 'sheet') : base
  const layout = { ...(kdp ? onKdpTrim(base.preset === 'book' ? base : withPreset(base, 'book')) : loose) }
  if (paper !== undefined) layout.paper = parsePaper(paper)
  // A width and a height already say which way up the page is.
  if (paper !== undefined && !Object.hasOwn(OFFICE_PAPERS, paper.toLowerCase())) layout.landscape = false
  if (landscape !== undefined) layout.landscape = landscape
  if (perPage !== undefined) layout.perPage = oneOf(PER_PAGE, perPage, '--per-page')
  if (answers !== undefined) layout.answers = oneOf(ANSWER_PLACES, answers, '--answers')
  if (poster !== undefined) layout.poster = parsePoster(poster)
  if (title !== undefined) layout.words = { ...layout.words, title }
  return layout
}
