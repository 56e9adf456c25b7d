/** Seeded random numbers in 32-bit integer arithmetic, so that a seed means the same maze on every system. */
export class Rng {
  private counter = 0

  /** `seed` is any whole number up to 2^53. */
  constructor(seed: number) {
    this.counter = scramble(scramble(Math.floor(seed / 2 ** 32)) + (seed | 0))
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    this.counter = (this.counter + GOLDEN_RATIO) | 0
    return scramble(this.counter)
  }

  /** From 0 up to, and not including, 1. */
  fraction(): number {
    return (this.bits() >>> 0) * 2 ** -32
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return (this.fraction() * count) | 0
  }

  shuffle<List extends { length: number; [index: number]: unknown }>(list: List): List {
    for (let last = list.length - 1; last > 0; last--) {
      const other = this.below(last + 1)
      const item = list[last]
      list[last] = list[other]
      list[other] = item
    }
    return list
  }
}

const GOLDEN_RATIO = 0x9e3779b9 | 0

/** A one-to-one integer hash, in which every input bit affects every output bit. */
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x21f0aaad)
  value = Math.imul(value ^ (value >>> 15), 0x735a2d97)
  return value ^ (value >>> 15)
}
