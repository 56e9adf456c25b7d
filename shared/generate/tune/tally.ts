/** What the wrong ways do to someone who leaves from one end. */
export class Toll {
  /** The rooms that a pencil can expect to waste, if it leans toward the goal. */
  waste = 0
  /** The same, if it takes up whichever open way is nearest the goal. */
  flooded = 0
  /** A way that is only just long enough counts for less than one: a sharper eye would see more of it. */
  costlyTurns = 0
}

/** All that tuning knows of a maze's branches. */
export class Tally {
  readonly forward = new Toll()
  readonly backward = new Toll()
  /** The rooms wasted by someone who works from both ends at once. */
  bothEndsWaste = 0
  /** The rooms wasted on the way to the end by someone who takes every wrong turn. */
  worstWaste = 0
  /** All that leave the route, however short. */
  branches = 0
  /** Wrong ways that are met on the way to the end. */
  decisions = 0
  /** The rooms of wrong ways beyond the longest that is wanted. */
  overrun = 0
  deadEnds = 0
  /** The dead ends that are too deep to see through. More of them than wrong ways means that those fork again. */
  deepEnds = 0
}
