import type { Layout, Poster } from '../document/layout'
import { scaleForCorridor } from '../draw/footprint'
import {
  LEAST_CORRIDOR_MM,
  LEAST_PRINTABLE_CORRIDOR_MM,
  MM_PER_INCH,
  OFFICE_PAPERS,
  pageSizeMm,
  PT_PER_MM,
  suitsPencil,
} from '../draw/paper'
import type { Box } from '../maze/geometry'
import { hasStartAndEnd } from '../maze/maze'
import { Composer, type Fit } from './compose'
import { brokenKdpRules } from './kdp'
import { heightOf, widthOf } from './page'
import type { Plan } from './plan'
import { posterFor } from './poster'
import type { Puzzle } from './puzzle'
import { ALONE, corridorMmIn } from './slots'
import type { Typesetter } from './text'

export interface Problem {
  /** Whole sentences. Where it names several mazes, it speaks of the worst. */
  text: string
  /** None for a problem of the whole book. */
  puzzles: Puzzle[]
  /** Nothing can be printed until it is mended. */
  isFatal: boolean
  /** The fewest sheets that would give these mazes corridors for a pencil. */
  poster?: Poster
}

/** The least change of page that gives a maze corridors of that width, in words. */
function pageNeeded(puzzle: Puzzle, widthMm: number, layout: Layout, typesetter: Typesetter): string {
  const roomWith = (change: Partial<Layout>): Box =>
    new Composer({ ...layout, ...change }, typesetter).roomFor(puzzle, { arrangement: ALONE, isAnswers: false })
  const fits = (change: Partial<Layout>): boolean => corridorMmIn(puzzle, roomWith(change)) >= widthMm
  if (layout.perPage > 1 && fits({})) return 'fewer mazes a page'
  const { box } = puzzle.footprint
  const landscape = widthOf(box) > heightOf(box)
  const alone = layout.perPage > 1 ? ', one maze a page' : ''
  if (landscape && !layout.landscape && fits({ landscape })) return `a landscape page${alone}`
  const current = pageSizeMm(layout.paper, false)
  for (const paper of [layout.unit === 'in' ? 'letter' : 'a4', 'a3'] as const) {
    const { label, widthMm, heightMm } = OFFICE_PAPERS[paper]
    const isLarger = widthMm * heightMm > current.widthMm * current.heightMm
    if (isLarger && fits({ paper, landscape })) return `${label}${landscape ? ' landscape' : ''} paper${alone}`
  }

  // Around the maze, any larger page needs the margins, and no more than A3 needs with none.
  const room = roomWith({ paper: 'a3', landscape: false, marginsMm: { top: 0, right: 0, bottom: 0, left: 0 } })
  const scale = scaleForCorridor(puzzle.footprint, widthMm)
  const { top, right, bottom, left } = layout.marginsMm
  const sides = [
    OFFICE_PAPERS.a3.widthMm + (widthOf(box) * scale - widthOf(room)) / PT_PER_MM + left + right,
    OFFICE_PAPERS.a3.heightMm + (heightOf(box) * scale - heightOf(room)) / PT_PER_MM + top + bottom,
  ].map((mm) => (layout.unit === 'in' ? Math.ceil((mm + 2) / MM_PER_INCH) : 10 * Math.ceil((mm + 2) / 10)))
  return `paper of at least ${sides.join(' × ')} ${layout.unit}${alone}`
}

/** What a person should know before printing. */
export function checkPlan(plan: Plan, layout: Layout, typesetter: Typesetter): Problem[] {
  const problems: Problem[] = []
  const report = (fits: Fit[], isFatal: boolean, describe: (worst: Fit) => string, isOfSize = false): void => {
    if (fits.length === 0) return
    const worst = fits.reduce((a, b) => (b.corridorMm < a.corridorMm ? b : a))
    const poster = isOfSize && layout.preset !== 'book' ? posterFor(worst.puzzle, layout) : undefined
    problems.push({
      text: describe(worst),
      puzzles: fits.map(({ puzzle }) => puzzle),
      isFatal,
      ...(poster && { poster }),
    })
  }
  const needs = ({ puzzle }: Fit, widthMm: number): string => pageNeeded(puzzle, widthMm, layout, typesetter)
  const isTooDense = ({ corridorMm }: Fit): boolean => corridorMm < LEAST_PRINTABLE_CORRIDOR_MM
  const { puzzleFits, answerFits } = plan
  const { pencil } = LEAST_CORRIDOR_MM

  report(
    puzzleFits.filter(isTooDense),
    true,
    (worst) =>
      `Too dense to print: the walls would run together. It needs ${needs(worst, LEAST_PRINTABLE_CORRIDOR_MM)}` +
      `; for a pencil, ${needs(worst, pencil)}.`,
    true,
  )
  report(
    answerFits.filter((fit, index) => isTooDense(fit) && !isTooDense(puzzleFits[index])),
    true,
    () => 'The answer is too dense to print. Leave the answers out, or choose larger paper.',
  )
  report(
    puzzleFits.filter(({ puzzle }) => !hasStartAndEnd(puzzle.maze)),
    false,
    () => 'No solution: the start or the end is missing.',
  )
  report(
    puzzleFits.filter(({ puzzle }) => hasStartAndEnd(puzzle.maze) && !puzzle.difficulty),
    false,
    () => 'No solution.',
  )
  // One maze has its verdict in plain view. Among many, one that was spoilt by hand is easily missed.
  const solvable = puzzleFits.length > 1 ? puzzleFits.filter(({ puzzle }) => puzzle.difficulty) : []
  report(
    solvable.filter(({ puzzle }) => puzzle.hasSeveralSolutions && !puzzle.maze.recipe?.loops),
    false,
    () => 'Several solutions.',
  )
  report(
    solvable.filter(({ puzzle }) => puzzle.hasSealedParts),
    false,
    () => 'Parts are sealed off.',
  )
  report(
    puzzleFits.filter((fit) => !isTooDense(fit) && !suitsPencil(fit.corridorMm)),
    false,
    (worst) =>
      `Corridors of ${worst.corridorMm.toFixed(1)} mm are too narrow for a pencil. ` +
      `For ${pencil} mm it needs ${needs(worst, pencil)}.`,
    true,
  )
  const kdpRules = layout.preset === 'book' ? brokenKdpRules(layout, plan.pages.length) : []
  return [...problems, ...kdpRules.map((text) => ({ text, puzzles: [], isFatal: false }))]
}
