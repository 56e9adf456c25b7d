/** A list of 32-bit integers that grows as it must. It serves as a stack too. */
export class IntList {
  length = 0
  private items = new Int32Array(16)

  push(item: number): void {
    if (this.length === this.items.length) this.grow()
    this.items[this.length++] = item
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

  toArray(): Int32Array {
    return this.items.slice(0, this.length)
  }

  private grow(): void {
    const items = new Int32Array(2 * this.length)
    items.set(this.items)
    this.items = items
  }
}
