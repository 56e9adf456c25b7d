import { InputError } from '../../base/input-error'
import type { JobContext } from '../../base/job-context'
import { checkDrawable } from '../../base/limits'
import type { MazeDocument } from '../../document/document'
import { footprintOf } from '../../draw/footprint'
import { PT_PER_INCH } from '../../draw/paper'
import { checkPlan, type Problem } from '../../pages/check'
import { drawingsOfPictures, drawingsOfPlan, type Drawing, type PictureChoices } from '../../pages/drawings'
import { textsOn, type Page } from '../../pages/page'
import type { PageOptions } from '../../pages/page-options'
import { SCREEN_DPI, usualPictureSize } from '../../pages/picture'
import { planPages } from '../../pages/plan'
import { puzzlesOf } from '../../pages/puzzle'
import { surveyMazes } from '../../pages/survey'
import { Typesetter } from '../../pages/text'
import type { Format } from '../formats'

/** For pictures only. */
export interface PictureFlags {
  /** In pixels. */
  width?: number
  dpi?: number
  transparent?: boolean
}

export interface ExportOptions extends PageOptions, PictureFlags {
  /** Sets the characters that the bundled font lacks. */
  font?: Uint8Array
}

interface LaidOut {
  drawings: Drawing[]
  /** One line each. */
  warnings: string[]
}

const MOST_NAMED = 10
const firstFew = (names: (string | number)[]): string =>
  names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '')

function describe({ text: problem, puzzles, poster }: Problem): string {
  const text = poster ? `${problem} Or use --poster ${poster.across}x${poster.down}.` : problem
  const numbers = puzzles.flatMap(({ number }) => number ?? [])
  return numbers.length === 0 ? text : `Maze${numbers.length > 1 ? 's' : ''} ${firstFew(numbers)}: ${text}`
}

interface Lettering {
  typesetter: Typesetter
  requireGlyphs(pages: Page[]): void
}

async function loadLettering(font: Uint8Array | undefined, context: JobContext): Promise<Lettering> {
  const { loadFonts, measureWith, missingCharacters } = await import('./fonts')
  const fonts = await loadFonts(context, font)
  return {
    typesetter: new Typesetter(measureWith(fonts)),
    requireGlyphs(pages) {
      const missing = missingCharacters(fonts, textsOn(pages))
      if (missing.length === 0) return
      const cause = font ? 'Neither that font nor the bundled one has' : 'The bundled font does not have'
      throw new InputError(
        `${cause} ${firstFew(missing)}. Name a font that does with --font FILE, or print from the app.`,
      )
    },
  }
}

function layOutPages({ mazes, layout }: MazeDocument, typesetter: Typesetter): LaidOut {
  const puzzles = puzzlesOf(mazes, surveyMazes({ mazes, look: layout.look }, { progress() {} }))
  const plan = planPages(puzzles, layout, typesetter)
  const problems = checkPlan(plan, layout, typesetter)
  const fatal = problems.find(({ isFatal }) => isFatal)
  if (fatal) throw new InputError(describe(fatal))
  return { drawings: drawingsOfPlan(plan, layout.words), warnings: problems.map(describe) }
}

function layOutPictures(
  { mazes, layout: { look } }: MazeDocument,
  { title = '', answers = 'none', width, dpi, transparent = false }: ExportOptions,
  isPixels: boolean,
  typesetter: Typesetter,
): LaidOut {
  const subjects = mazes.map((maze) => ({ maze, footprint: footprintOf(maze, look) }))
  const choices: PictureChoices = {
    look,
    isTransparent: transparent,
    answers: answers === 'none' ? 'without' : 'both',
    showsTitle: title !== '',
    sizeOf(subject) {
      const usual = usualPictureSize(subject, isPixels)
      const density = dpi ?? (width ? SCREEN_DPI : usual.dpi)
      return {
        widthPt: width && density ? (width * PT_PER_INCH) / density : usual.widthPt,
        dpi: isPixels ? density : undefined,
      }
    },
    titleOf: ({ maze }) => title || maze.title,
  }
  return { drawings: drawingsOfPictures(subjects, choices, typesetter), warnings: [] }
}

/** A document's pages or pictures, where there is no window to lend its fonts. */
export async function layOut(
  document: MazeDocument,
  drawn: NonNullable<Format['drawn']>,
  options: ExportOptions,
  context: JobContext,
): Promise<LaidOut> {
  // Laying out such a maze would take long before its drawing was refused.
  document.mazes.forEach(checkDrawable)
  // Fonts are slow to load, and a picture without a title needs none.
  const lettering = drawn.as === 'pages' || options.title ? await loadLettering(options.font, context) : null
  const typesetter = lettering?.typesetter ?? new Typesetter(() => 0)
  const laidOut =
    drawn.as === 'pages'
      ? layOutPages(document, typesetter)
      : layOutPictures(document, options, drawn.in === 'pixels', typesetter)
  if (drawn.in !== 'text') lettering?.requireGlyphs(laidOut.drawings.flatMap(({ pages }) => pages))
  return laidOut
}
