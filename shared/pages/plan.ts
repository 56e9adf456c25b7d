import { ANSWERS_PER_PAGE, type Layout } from '../document/layout'
import { LEAST_PRINTABLE_CORRIDOR_MM } from '../draw/paper'
import { Composer, type ComposedPage, type Fit, type PagePosition } from './compose'
import type { Page } from './page'
import { isPoster, posterSheet, roomOnPoster } from './poster'
import type { Puzzle } from './puzzle'
import { ALONE, corridorMmIn } from './slots'
import type { Typesetter } from './text'

export interface Plan {
  pages: Page[]
  /** Only where the answers go in a file of their own. */
  answerPages: Page[]
  /** Some pages have fewer answers than the layout asks for, as they would be too fine to read. */
  hasThinnedAnswers: boolean
  /** In the puzzles' order. */
  puzzleFits: Fit[]
  answerFits: Fit[]
}

/** An answer is only read, not traced. */
const READABLE_ANSWER_MM = 0.8

/** A page is composed last, since its margins depend on how many there are. */
type Draft = (position: PagePosition) => ComposedPage

const composeAll = (drafts: Draft[]): ComposedPage[] =>
  drafts.map((draft, index) => draft({ number: index + 1, of: drafts.length }))

function puzzleDrafts(composer: Composer, puzzles: Puzzle[], perPage: number): Draft[] {
  const section = composer.sectionFor(puzzles, perPage, false)
  return Array.from({ length: Math.ceil(puzzles.length / perPage) }, (_, index) => {
    const own = puzzles.slice(index * perPage, (index + 1) * perPage)
    return (position) => composer.mazePage(position, own, section)
  })
}

/** Each page takes as many answers as can be read on it, up to `most`. */
function answerDrafts(composer: Composer, puzzles: Puzzle[], most: number): Draft[] {
  const choices = ANSWERS_PER_PAGE.filter((count) => count <= most).map((count) => {
    const section = composer.sectionFor(puzzles, count, true)
    return { count, section, room: composer.roomFor(puzzles[0], section) }
  })
  const drafts: Draft[] = []
  for (let first = 0; first < puzzles.length;) {
    const next = puzzles.slice(first, first + most)
    const { count, section } =
      choices.findLast(({ count, room }) =>
        next.slice(0, count).every((puzzle) => corridorMmIn(puzzle, room) >= READABLE_ANSWER_MM),
      ) ?? choices[0]
    drafts.push((position) => composer.mazePage(position, next.slice(0, count), section))
    first += count
  }
  return drafts
}

/** Each maze over its sheets. The first sheet stands for the maze in the check. */
function posterDrafts(puzzles: Puzzle[], layout: Layout, withAnswer: boolean): Draft[] {
  return puzzles.flatMap((puzzle) => {
    const corridorMm = corridorMmIn(puzzle, roomOnPoster(layout))
    const options = { withAnswer, showsMaze: corridorMm >= LEAST_PRINTABLE_CORRIDOR_MM }
    return Array.from({ length: layout.poster.across * layout.poster.down }, (_, index) => () => ({
      page: posterSheet(puzzle, layout, index, options),
      fits: index === 0 ? [{ puzzle, corridorMm }] : [],
    }))
  })
}

/** A poster's answer is a poster too only where one page could not show it. */
function anyAnswerDrafts(composer: Composer, puzzles: Puzzle[], layout: Layout): Draft[] {
  const room = composer.roomFor(puzzles[0], { arrangement: ALONE, isAnswers: true })
  return isPoster(layout) && puzzles.some((puzzle) => corridorMmIn(puzzle, room) < READABLE_ANSWER_MM)
    ? posterDrafts(puzzles, layout, true)
    : answerDrafts(composer, puzzles, layout.answersPerPage)
}

/** Every page, in order. It takes time for each maze, but none for each cell. */
export function planPages(puzzles: Puzzle[], layout: Layout, typesetter: Typesetter): Plan {
  const composer = new Composer(layout, typesetter)
  const blank: Draft = () => composer.blank()
  const drafts: Draft[] = []
  /** In a book, each part begins on a right-hand page, and the last leaf has two sides. */
  const finishLeaf = (): void => {
    if (drafts.length % 2 && (layout.preset === 'book' || layout.blankBacks)) drafts.push(blank)
  }

  if (layout.show.titlePage) drafts.push((position) => composer.titlePage(position, puzzles))
  finishLeaf()
  const own = isPoster(layout) ? posterDrafts(puzzles, layout, false) : puzzleDrafts(composer, puzzles, layout.perPage)
  for (const draft of own) {
    drafts.push(draft)
    if (layout.blankBacks) drafts.push(blank)
  }
  const answers = layout.answers === 'none' ? [] : anyAnswerDrafts(composer, puzzles, layout)
  finishLeaf()
  if (layout.answers === 'back') drafts.push(...answers)
  finishLeaf()

  const main = composeAll(drafts)
  const apart = layout.answers === 'separate' ? composeAll(answers) : []
  const fits = [...main, ...apart].flatMap(({ fits }) => fits)
  return {
    pages: main.map(({ page }) => page),
    answerPages: apart.map(({ page }) => page),
    hasThinnedAnswers: !isPoster(layout) && answers.length > Math.ceil(puzzles.length / layout.answersPerPage),
    puzzleFits: fits.slice(0, puzzles.length),
    answerFits: fits.slice(puzzles.length),
  }
}
