import type { MazeDocument } from '../document'
import { footprintOf } from '../draw/footprint'
import { checkPlan, type Problem } from '../draw/pages/check'
import { textsOn, type Page } from '../draw/pages/page'
import { composePicture, usualPictureSize } from '../draw/pages/picture'
import { planPages } from '../draw/pages/plan'
import { puzzlesOf } from '../draw/pages/puzzle'
import { Typesetter } from '../draw/pages/text'
import { InputError } from '../input-error'
import type { JobContext } from '../job-context'
import { checkDrawable } from '../limits'
import { ANSWERS_SUFFIX, pictureSuffix } from './file-names'
import { applyPageOptions, type PageOptions } from './page-options'
import { surveyMazes } from './survey'

export interface ExportOptions extends PageOptions {
  /** Sets the characters that the bundled font lacks. */
  font?: Uint8Array
}

export interface Exported {
  /** A suffix goes between the name and the extension. It is empty for the only file, or the main one. */
  files: { suffix: string; bytes: Uint8Array }[]
  /** One line each. */
  warnings: string[]
}

const MOST_NAMED = 10
const firstFew = (names: (string | number)[]): string =>
  names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '')

function describe({ text, puzzles }: Problem): string {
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

async function exportPdf(
  { mazes, layout }: MazeDocument,
  { font }: ExportOptions,
  context: JobContext,
): Promise<Exported> {
  const { typesetter, requireGlyphs } = await loadLettering(font, context)
  const puzzles = puzzlesOf(mazes, surveyMazes({ mazes, look: layout.look }, { progress() {} }))
  const plan = planPages(puzzles, layout, typesetter)
  const problems = checkPlan(plan, layout, typesetter)
  const fatal = problems.find(({ isFatal }) => isFatal)
  if (fatal) throw new InputError(describe(fatal))
  requireGlyphs([...plan.pages, ...plan.answerPages])

  const { writePdf } = await import('./pdf')
  const { title, author } = layout.words
  const write = (pages: Page[]): Promise<Uint8Array> => writePdf({ pages, title, author, extraFont: font }, context)
  const files = [{ suffix: '', bytes: await write(plan.pages) }]
  if (plan.answerPages.length > 0) files.push({ suffix: ANSWERS_SUFFIX, bytes: await write(plan.answerPages) })
  return { files, warnings: problems.map(describe) }
}

async function exportPictures(
  { mazes, layout: { look } }: MazeDocument,
  isPixels: boolean,
  { font, title = '', answers = 'none' }: ExportOptions,
  context: JobContext,
): Promise<Exported> {
  // Fonts are slow to load, and a picture without a title needs none.
  const lettering = title ? await loadLettering(font, context) : null
  const typesetter = lettering?.typesetter ?? new Typesetter(() => 0)
  const pictures = mazes.flatMap((maze, index) => {
    const subject = { maze, footprint: footprintOf(maze, look) }
    const size = usualPictureSize(subject, isPixels)
    return (answers === 'none' ? [false] : [false, true]).map((withAnswer) => ({
      page: composePicture(subject, { ...size, look, title, withAnswer, isTransparent: false }, typesetter),
      title: title || maze.title,
      dpi: size.dpi,
      suffix: pictureSuffix(index, mazes.length, withAnswer),
    }))
  })
  // An SVG's text is set by its viewer's fonts.
  if (isPixels) lettering?.requireGlyphs(pictures.map(({ page }) => page))
  const { writePictures } = await import('./pictures')
  const files = await writePictures({ pictures, extraFont: font }, context)
  return { files: files.map((bytes, index) => ({ suffix: pictures[index].suffix, bytes })), warnings: [] }
}

/** A document's pages or pictures, from start to finish, where there is no window to lend its fonts. */
export async function exportDocument(
  { mazes, layout }: MazeDocument,
  format: 'pdf' | 'svg' | 'png',
  options: ExportOptions,
  context: JobContext,
): Promise<Exported> {
  // Laying out such a maze would take long before its drawing was refused.
  mazes.forEach(checkDrawable)
  const document = { mazes, layout: applyPageOptions(layout, options) }
  return format === 'pdf'
    ? exportPdf(document, options, context)
    : exportPictures(document, format === 'png', options, context)
}
