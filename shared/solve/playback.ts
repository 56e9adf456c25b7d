/** What it takes to show any moment of a solver's run without replaying the moments before it. */
export interface Playback {
  /** Cells, in the order visited. */
  visits: Int32Array
  /** By cell: how many visits have been made when it is first visited, or 0 if it never is. */
  firstVisits: Int32Array
  /** How many different cells the first n visits cover, for n from 0 to all of them. */
  visitedCounts: Int32Array
}

export function playbackOf(visits: Int32Array, cellCount: number): Playback {
  const firstVisits = new Int32Array(cellCount)
  const visitedCounts = new Int32Array(visits.length + 1)
  for (let made = 1, count = 0; made <= visits.length; made++) {
    const cell = visits[made - 1]
    if (firstVisits[cell] === 0) {
      firstVisits[cell] = made
      count++
    }
    visitedCounts[made] = count
  }
  return { visits, firstVisits, visitedCounts }
}
