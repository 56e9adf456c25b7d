/** Splits a list before each item that `startsRun`. */
export function runsOf<Item>(items: Item[], startsRun: (item: Item, previous: Item) => boolean): Item[][] {
  const runs: Item[][] = []
  items.forEach((item, at) => {
    if (at === 0 || startsRun(item, items[at - 1])) runs.push([])
    runs[runs.length - 1].push(item)
  })
  return runs
}

export const hasGap = (row: { line: number }, previous: { line: number }): boolean => row.line > previous.line + 1

/** A gap between lines parts two mazes where each has at least two rows. Other gaps mean nothing. */
export const splitAtGaps = <Row extends { line: number }>(
  rows: Row[],
  isGap: (row: Row, previous: Row) => boolean = hasGap,
): Row[][] =>
  runsOf(runsOf(rows, isGap), (run, previous) => run.length > 1 && previous.length > 1).map((runs) => runs.flat())

/** Enough of a long file's lines to tell what kind it is. */
export function sampleOf(lines: string[]): string[] {
  const filled = lines.filter((line) => line.length > 0)
  const step = Math.ceil(filled.length / 40) | 1
  return filled.filter((_, at) => at % step === 0).map((line) => line.slice(0, 100_000))
}
