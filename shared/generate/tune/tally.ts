/** What a route, or a stretch of it, adds to a maze's difficulty. */
export class Tally {
  /** Its own rooms. */
  route = 0
  /** Rooms that a pencil can expect to trace in its wrong branches, on the way to the end and on the way to the start. */
  forward = 0
  backward = 0
  /** The same on the way to the end, if it takes every wrong turn. */
  worst = 0
  /** A branch that is only just too deep to see through counts for less than one: a sharper eye would not be fooled. */
  decisions = 0
  /** Rooms in branches at the very start or end. */
  behind = 0
  /** Its rooms that lie on the rim of the grid. */
  rim = 0
  /** Only in a whole maze's tally. */
  deadEnds = 0

  /** Becomes the tally of a room with no branch. */
  reset(): this {
    this.route = 1
    this.forward = this.backward = this.worst = this.decisions = this.behind = this.rim = this.deadEnds = 0
    return this
  }

  copy(other: Tally): void {
    this.reset().route = 0
    this.add(other, 1)
  }

  add(other: Tally, times: number): void {
    this.route += other.route * times
    this.forward += other.forward * times
    this.backward += other.backward * times
    this.worst += other.worst * times
    this.decisions += other.decisions * times
    this.behind += other.behind * times
    this.rim += other.rim * times
    this.deadEnds += other.deadEnds * times
  }
}

const FIELDS = 6

/** The tally of each single room of a route, by node. */
export class Tallies {
  private readonly values: Float64Array

  constructor(size: number) {
    this.values = new Float64Array(FIELDS * size)
  }

  read(node: number, into: Tally): Tally {
    let at = FIELDS * node
    into.reset()
    into.forward = this.values[at++]
    into.backward = this.values[at++]
    into.worst = this.values[at++]
    into.decisions = this.values[at++]
    into.behind = this.values[at++]
    into.rim = this.values[at]
    return into
  }

  write(node: number, tally: Tally): void {
    let at = FIELDS * node
    this.values[at++] = tally.forward
    this.values[at++] = tally.backward
    this.values[at++] = tally.worst
    this.values[at++] = tally.decisions
    this.values[at++] = tally.behind
    this.values[at] = tally.rim
  }
}
