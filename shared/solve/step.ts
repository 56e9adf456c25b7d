import { SLOT_BITS } from '../maze/grid'

/** A node and one of its sides, as one integer that fits a typed array. */
export const stepOf = (node: number, side: number): number => (node << SLOT_BITS) | side
export const nodeOfStep = (step: number): number => step >> SLOT_BITS
export const sideOfStep = (step: number): number => step & ((1 << SLOT_BITS) - 1)
