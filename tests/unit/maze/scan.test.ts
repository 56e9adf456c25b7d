import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { CROSSING, FLOOR, kindOf, OUTSIDE, SOLID } from '@shared/maze/cell'
import { differenceFinder, hasKind } from '@shared/maze/scan'

/** Cells that have come from another process may begin anywhere in their buffer. */
const cells = fc.tuple(fc.uint8Array({ maxLength: 14 }), fc.nat(3)).map(([bytes, skip]) => bytes.subarray(skip))

it('finds a kind exactly where some cell has it', async () => {
  await fc.assert(
    fc.property(cells, fc.constantFrom(FLOOR, SOLID, OUTSIDE, CROSSING), (bytes, kind) => {
      expect(hasKind(bytes, kind)).toBe(bytes.some((byte) => kindOf(byte) === kind))
    }),
    { numRuns: 1000 },
  )
})

it('finds the next cell that differs', async () => {
  await fc.assert(
    fc.property(cells, fc.array(fc.nat(13), { maxLength: 3 }), fc.nat(13), (a, changed, from) => {
      const b = a.map((byte, cell) => byte + +changed.includes(cell))
      const first = Math.min(from, a.length)
      expect(differenceFinder(a, b)(first)).toBe(Math.min(a.length, ...changed.filter((cell) => cell >= first)))
    }),
    { numRuns: 1000 },
  )
})
