import { ANSWERS_PER_PAGE, type Layout } from '../layout'
import { Composer, type ComposedPage, type Fit, type PagePosition } from './compose'
import type { Page } from './page'
import type { Puzzle } from './puzzle'
import type { Typesetter } from './text'

export interface Plan {
  pages: Page[]
  /** Only where the answers go in a file of their own. */
  answerPages: Page[]
  /** Fewer than the layout asks for where the answers would be too small to read. */
  answersPerPage: number
  /** Of every puzzle, and then of every answer. */
  puzzleFits: Fit[]
  answerFits: Fit[]
}

/** An answer is only read, not traced. */
const READABLE_ANSWER_MM = 1

/** A page is composed last, since its margins depend on how many there are. */
type Draft = (position: PagePosition) => ComposedPage

const composeAll = (drafts: Draft[]): ComposedPage[] =>
  drafts.map((draft, index) => draft({ number: index + 1, of: drafts.length }))

function draftsOf(composer: Composer, puzzles: Puzzle[], perPage: number, isAnswers: boolean): Draft[] {
  const arrangement = composer.arrange(puzzles, perPage)
  return Array.from({ length: Math.ceil(puzzles.length / perPage) }, (_, index) => {
    const own = puzzles.slice(index * perPage, (index + 1) * perPage)
    return (position) => composer.mazePage(position, own, arrangement, isAnswers)
  })
}

function readableAnswersPerPage(composer: Composer, puzzles: Puzzle[], most: number): number {
  const fineness = ({ footprint: { box, corridor } }: Puzzle): number =>
    Math.max(box.right - box.left, box.bottom - box.top) / corridor
  const finest = puzzles.reduce((a, b) => (fineness(b) > fineness(a) ? b : a))
  const isReadable = (count: number): boolean =>
    composer.mazePage({ number: 1, of: puzzles.length }, [finest], composer.arrange(puzzles, count), true).fits[0]
      .corridorMm >= READABLE_ANSWER_MM
  return ANSWERS_PER_PAGE.findLast((count) => count <= most && isReadable(count)) ?? 1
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
  for (const draft of draftsOf(composer, puzzles, layout.perPage, false)) {
    drafts.push(draft)
    if (layout.blankBacks) drafts.push(blank)
  }
  const hasAnswers = layout.answers !== 'none'
  const answersPerPage = hasAnswers ? readableAnswersPerPage(composer, puzzles, layout.answersPerPage) : 0
  const answers = hasAnswers ? draftsOf(composer, puzzles, answersPerPage, true) : []
  finishLeaf()
  if (layout.answers === 'back') drafts.push(...answers)
  finishLeaf()

  const main = composeAll(drafts)
  const apart = layout.answers === 'separate' ? composeAll(answers) : []
  const fits = [...main, ...apart].flatMap(({ fits }) => fits)
  return {
    pages: main.map(({ page }) => page),
    answerPages: apart.map(({ page }) => page),
    answersPerPage,
    puzzleFits: fits.slice(0, puzzles.length),
    answerFits: fits.slice(puzzles.length),
  }
}

/** How one maze would come out, alone on a page of this layout. */
export const fitAlone = (puzzle: Puzzle, layout: Layout, typesetter: Typesetter): Fit =>
  new Composer(layout, typesetter).mazePage({ number: 1, of: 1 }, [puzzle], { across: 1, down: 1 }, false).fits[0]
