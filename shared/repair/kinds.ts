import type { Analysis } from '../analyze/analyze'

export type RepairKind = 'make-solvable' | 'leave-one-solution' | 'connect' | 'easier' | 'harder'

export interface RepairOffer {
  kind: RepairKind
  label: string
  applies(analysis: Analysis): boolean
}

/** The most pressing comes first. */
export const REPAIRS: readonly RepairOffer[] = [
  { kind: 'make-solvable', label: 'Make it solvable', applies: ({ solutions }) => solutions === 'none' },
  { kind: 'leave-one-solution', label: 'Leave one solution', applies: ({ solutions }) => solutions === 'several' },
  { kind: 'connect', label: 'Connect the sealed-off parts', applies: ({ unreachable }) => Boolean(unreachable) },
  {
    kind: 'easier',
    label: 'Make it easier',
    applies: ({ solutions, waste }) => solutions === 'one' && waste !== 0,
  },
  { kind: 'harder', label: 'Make it harder', applies: ({ solutions }) => solutions === 'one' },
]
