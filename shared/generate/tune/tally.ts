/** What a route, or a stretch of it, adds to a maze's difficulty. */
export class Tally {
  /** Its own rooms. */
  route = 0
  /** Rooms that a pencil can expect to trace in its wrong branches, on the way to the end and on the way to the start. */
  forward = 0
  backward = 0
  /** A branch that is only just too deep to see through counts for less than one: a sharper eye would not be fooled. */
  decisions = 0
  /** Rooms in branches at the very start or end. */
  behind = 0

  set(route: number, forward: number, backward: number, decisions: number, behind: number): this {
    this.route = route
    this.forward = forward
    this.backward = backward
    this.decisions = decisions
    this.behind = behind
    return this
  }

  copy(other: Tally): void {
    this.set(other.route, other.forward, other.backward, other.decisions, other.behind)
  }

  add(other: Tally, times: number): void {
    this.route += other.route * times
    this.forward += other.forward * times
    this.backward += other.backward * times
    this.decisions += other.decisions * times
    this.behind += other.behind * times
  }
}

/** The tally of each single room of a route, by node. */
export class Tallies {
  private readonly values: Float64Array

  constructor(size: number) {
    this.values = new Float64Array(4 * size)
  }

  read(node: number, into: Tally): Tally {
    const { values } = this
    return into.set(1, values[4 * node], values[4 * node + 1], values[4 * node + 2], values[4 * node + 3])
  }

  write(node: number, { forward, backward, decisions, behind }: Tally): void {
    this.values[4 * node] = forward
    this.values[4 * node + 1] = backward
    this.values[4 * node + 2] = decisions
    this.values[4 * node + 3] = behind
  }
}
