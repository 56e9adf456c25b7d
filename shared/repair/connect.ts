import { survey } from '../analyze/survey'
import { InputError } from '../base/input-error'
import type { Rng } from '../base/rng'
import { latticeOf } from '../maze/blocks'
import { NO_CELL } from '../maze/cell'
import type { Maze } from '../maze/maze'
import { isBorder, isPillar } from '../reshape/block-roles'
import { Parts } from '../reshape/parts'
import { digTunnels } from '../reshape/tunnels'
import { keepOnly } from './leave-one-solution'

/** Joins all the floor that can be joined without a second solution. It gives up each nicety only for the parts that need it to. */
export function connect(maze: Maze, rng: Rng): void {
  if (maze.start === NO_CELL) throw new InputError('The maze has no start.')
  const lattice = latticeOf(maze)
  const border = isBorder(maze)
  const anywhere = (): boolean => true
  const inside = (cell: number): boolean => !border(cell)
  const onLattice = (cell: number): boolean => inside(cell) && !(lattice && isPillar(maze, lattice, cell))
  const before = survey(maze)
  const mayAddRoute = before.solutions !== 'one'
  const blockAttempts = [
    { mayDig: onLattice, loops: false, secondRoute: false },
    { mayDig: onLattice, loops: true, secondRoute: false },
    { mayDig: inside, loops: true, secondRoute: false },
    { mayDig: inside, loops: true, secondRoute: mayAddRoute },
  ]
  const lastResort = { mayDig: anywhere, loops: true, secondRoute: mayAddRoute }

  let state = before
  if (state.solutions === 'one' && state.route && maze.ends.some((end) => before.cutOff?.[end])) {
    keepOnly(state.route, maze, rng)
    state = survey(maze)
  }
  // A tunnel among thin walls touches nothing on its way, so it never makes a loop.
  for (const { mayDig, loops, secondRoute } of [...(maze.style === 'blocks' ? blockAttempts : []), lastResort]) {
    if (state.unreachable === 0) return
    const parts = Parts.of(maze, state.solutions === 'one' && !secondRoute ? state.route : null)
    if (digTunnels(maze, parts, mayDig, loops, rng)) state = survey(maze)
  }
  if (before.cutOff?.some((wasCutOff, cell) => wasCutOff && !state.cutOff?.[cell])) return
  const needsSecondRoute =
    !mayAddRoute && digTunnels(maze, Parts.of(maze, null), anywhere, true, rng) && survey(maze).solutions === 'several'
  throw new InputError(
    needsSecondRoute
      ? 'Those parts cannot be connected: it would add a second solution.'
      : 'The outline cuts those parts off, so no wall can join them. Paint a bridge to them first.',
  )
}
