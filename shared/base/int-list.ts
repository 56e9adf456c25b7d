/** A list of 32-bit integers that grows as it must. It serves as a stack too. */
export class IntList {
  length = 0
  private items: Int32Array

  constructor(capacity = 16) {
    this.items = new Int32Array(capacity)
  }

  push(item: number): void {
    if (this.length === this.items.length) this.grow()
    this.items[this.length++] = item
  }

  pushAll(items: Int32Array): void {
    while (this.length + items.length > this.items.length) this.grow()
    this.items.set(items, this.length)
    this.length += items.length
  }

  pop(): number {
    return this.items[--this.length]
  }

  at(index: number): number {
    return this.items[index]
  }

  last(): number {
    return this.items[this.length - 1]
  }

  /** Without a copy. */
  view(): Int32Array {
    return this.items.subarray(0, this.length)
  }

  toArray(): Int32Array {
    return this.items.slice(0, this.length)
  }

  private grow(): void {
    const items = new Int32Array(2 * this.items.length)
    items.set(this.items)
    this.items = items
  }
}
