/** Union-find over the numbers from 0 to `size - 1`, each at first in a set of its own. */
export class DisjointSets {
  /** How often two sets have become one. */
  joins = 0
  /** The item's parent, or for a set's root its size, negated. */
  private readonly parents: Int32Array

  constructor(size: number) {
    this.parents = new Int32Array(size).fill(-1)
  }

  find(item: number): number {
    const { parents } = this
    for (let parent = parents[item]; parent >= 0; parent = parents[item]) {
      if (parents[parent] < 0) return parent
      item = parents[item] = parents[parent]
    }
    return item
  }

  /** False if they were in one set already. */
  join(a: number, b: number): boolean {
    const { parents } = this
    const rootA = this.find(a)
    const rootB = this.find(b)
    if (rootA === rootB) return false
    const larger = parents[rootA] < parents[rootB] ? rootA : rootB
    const smaller = rootA + rootB - larger
    parents[larger] += parents[smaller]
    parents[smaller] = larger
    this.joins++
    return true
  }
}
