import { MOST_SIDES } from '../cell'
import { SLOT_BITS, type Grid } from '../grid'

/** One side of a cell. An offset of 0 means the grid's rim. */
export interface Side {
  side: number
  offset: number
  back: number
}

export type ClassTables = Pick<Grid, 'offsets' | 'back' | 'sides' | 'innerSides' | 'commonRow'>

const keyOf = ({ side, offset, back }: Side): string => `${side} ${offset} ${back}`

/** Gives cells with equal sides the same class number. */
export class ClassTable {
  private readonly numbers = new Map<string, number>()
  private readonly classes: Side[][] = []

  classFor(sides: Side[]): number {
    return this.numbers.getOrInsertComputed(sides.map(keyOf).join(), () => this.classes.push(sides) - 1)
  }

  finish(): ClassTables {
    const count = this.classes.length
    const tables: ClassTables = {
      offsets: new Int32Array(count << SLOT_BITS),
      back: new Uint8Array(count << SLOT_BITS),
      sides: new Uint8Array(count),
      innerSides: new Uint8Array(count),
      commonRow: this.commonRow(),
    }
    this.classes.forEach((sides, number) => {
      for (const { side, offset, back } of sides) {
        tables.offsets[(number << SLOT_BITS) + side] = offset
        tables.back[(number << SLOT_BITS) + side] = back
        tables.sides[number] |= 1 << side
        if (offset !== 0) tables.innerSides[number] |= 1 << side
      }
    })
    return tables
  }

  private commonRow(): number {
    const steps = (sides: Side[]): Set<string> => new Set(sides.filter(({ offset }) => offset !== 0).map(keyOf))
    const all = steps(this.classes.flat())
    const common = all.size > MOST_SIDES ? -1 : this.classes.findIndex((sides) => steps(sides).size === all.size)
    return common < 0 ? -1 : common << SLOT_BITS
  }
}
