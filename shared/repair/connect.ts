import { InputError } from '../input-error'
import { latticeOf } from '../maze/blocks'
import { NO_CELL } from '../maze/cell'
import type { Maze } from '../maze/maze'
import type { Rng } from '../maze/rng'
import { isBorder, isPillar } from '../reshape/block-roles'
import { Parts } from '../reshape/parts'
import { digTunnels } from '../reshape/tunnels'
import { survey } from '../analyze/survey'

/** Joins all the floor that can be joined. It gives up each nicety only for the parts that need it to. */
export function connect(maze: Maze, rng: Rng): void {
  if (maze.start === NO_CELL) throw new InputError('The maze has no start.')
  const lattice = latticeOf(maze)
  const border = isBorder(maze)
  const anywhere = (): boolean => true
  const inside = (cell: number): boolean => !border(cell)
  const onLattice = (cell: number): boolean => inside(cell) && !(lattice && isPillar(maze, lattice, cell))
  const blockAttempts = [
    { mayDig: onLattice, loops: false, secondRoute: false },
    { mayDig: onLattice, loops: true, secondRoute: false },
    { mayDig: inside, loops: true, secondRoute: false },
    { mayDig: inside, loops: true, secondRoute: true },
  ]
  const lastResort = { mayDig: anywhere, loops: true, secondRoute: true }

  let state = survey(maze)
  const sealedAtFirst = state.unreachable
  // A tunnel among thin walls touches nothing on its way, so it never makes a loop.
  for (const { mayDig, loops, secondRoute } of [...(maze.style === 'blocks' ? blockAttempts : []), lastResort]) {
    if (state.unreachable === 0) return
    const parts = Parts.of(maze, state.solutions === 'one' && !secondRoute ? state.route : null)
    if (digTunnels(maze, parts, mayDig, loops, rng)) state = survey(maze)
  }
  if (state.unreachable === sealedAtFirst) {
    throw new InputError('The outline cuts those parts off, so no wall can join them. Paint a bridge to them first.')
  }
}
