/** Splits a list before each item that `startsRun`. */
export function runsOf<Item>(items: Item[], startsRun: (item: Item, previous: Item) => boolean): Item[][] {
  const runs: Item[][] = []
  items.forEach((item, at) => {
    if (at === 0 || startsRun(item, items[at - 1])) runs.push([])
    runs[runs.length - 1].push(item)
  })
  return runs
}

/** Enough of a long file's lines to tell what kind it is. */
export const middleOf = <Line>(lines: Line[]): Line[] => lines.slice(Math.max(0, (lines.length >> 1) - 20)).slice(0, 40)

export const sampleOf = (lines: string[]): string[] => middleOf(lines.filter(Boolean)).map((line) => line.slice(0, 160))

/** Unlike `Math.min(...values)`, these take lists of any length. */
export const least = (values: number[]): number => values.reduce((a, b) => Math.min(a, b), Infinity)
export const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), 0)
