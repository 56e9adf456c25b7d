import { graphemesOf, RIGHT_TO_LEFT, runsRightToLeft } from '../draw/pages/text'

export interface DirectedRun {
  /** In the order in which it is typed, with brackets as they are to be drawn. */
  text: string
  isRightToLeft: boolean
}

const BRACKETS = '()[]{}<>«»'
const mirror = (grapheme: string): string =>
  grapheme.length === 1 && BRACKETS.includes(grapheme) ? BRACKETS[BRACKETS.indexOf(grapheme) ^ 1] : grapheme

/** A letter a grapheme: `l` and `r` for the two directions, `n` for a part of a number, `.` for the rest. */
function classesOf(graphemes: string[], base: 'l' | 'r'): string {
  const classOf = (grapheme: string): string => {
    if (/\p{Nd}/u.test(grapheme)) return 'n'
    if (/\p{L}/u.test(grapheme)) return RIGHT_TO_LEFT.test(grapheme) ? 'r' : 'l'
    return /[-+.,:/]/.test(grapheme) ? ',' : '.'
  }
  const padded = (base + graphemes.map(classOf).join('') + base)
    .replace(/(?<=n),(?=n)/g, 'n')
    .replaceAll(',', '.')
    // A number that follows left-to-right letters is a part of their run.
    .replace(/l[.n]+/g, (stretch) => stretch.replaceAll('n', 'l'))
    // Spaces and punctuation go with their neighbours where those agree, and else with the line.
    .replace(/\.+/g, (gap, at: number, all: string) => {
      const [before, after] = [all[at - 1], all[at + gap.length]].map((side) => (side === 'l' ? 'l' : 'r'))
      return (before === after ? before : base).repeat(gap.length)
    })
  return padded.slice(1, -1)
}

/** A line's runs from left to right, by the implicit rules of Unicode's bidirectional algorithm. */
export function directedRuns(line: string): DirectedRun[] {
  if (!RIGHT_TO_LEFT.test(line)) return [{ text: line, isRightToLeft: false }]
  const graphemes = graphemesOf(line)
  const isMirrored = runsRightToLeft(line)
  const classes = classesOf(graphemes, isMirrored ? 'r' : 'l')
  const stretches = [...classes.matchAll(/l+|[rn]+/g)].map((stretch) =>
    [...stretch[0].matchAll(/l+|r+|n+/g)].reverse().map((run): DirectedRun => {
      const own = graphemes.slice(stretch.index + run.index, stretch.index + run.index + run[0].length)
      const isRightToLeft = run[0][0] === 'r'
      return { text: (isRightToLeft ? own.map(mirror) : own).join(''), isRightToLeft }
    }),
  )
  return (isMirrored ? stretches.reverse() : stretches).flat()
}
