/** Splits a list before each item that `startsRun`. */
export function runsOf<Item>(items: Item[], startsRun: (item: Item, previous: Item) => boolean): Item[][] {
  const runs: Item[][] = []
  items.forEach((item, at) => {
    if (at === 0 || startsRun(item, items[at - 1])) runs.push([])
    runs[runs.length - 1].push(item)
  })
  return runs
}

/** Enough of a long file's lines to tell what kind it is: forty from its middle. */
export function sampleOf(lines: string[]): string[] {
  const filled = lines.filter((line) => line.length > 0)
  const first = Math.max(0, (filled.length >> 1) - 20)
  return filled.slice(first, first + 40).map((line) => line.slice(0, 160))
}
