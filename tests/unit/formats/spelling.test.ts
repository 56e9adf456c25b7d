import { expect, it } from 'vitest'
import { Rng } from '@shared/base/rng'
import { losesInformation, randomMaze, randomSpelling, spell } from './spellings'
import { digitsOf, open } from './support'

// FUZZ_RUNS and PROPERTY_SEED make a long run of it.
const RUNS = Number(process.env.FUZZ_RUNS ?? 2000)
const SEED = Number(process.env.PROPERTY_SEED ?? 1)

it(
  'reads any spelling as its maze or asks, and asks about under 5 % of those from 5 × 5 up',
  { tags: 'long' },
  async () => {
    const rng = new Rng(SEED)
    const faults = []
    let [large, asked] = [0, 0]
    for (let run = 0; run < RUNS; run++) {
      const [maze, spelling] = [randomMaze(rng), randomSpelling(rng)]
      if (losesInformation(maze, spelling)) continue
      const text = spell(maze, spelling)
      const { mazes, doubts } = await open(text).catch((error) => ({ mazes: [], doubts: [], error }))
      // Either gap may be the way in.
      const plain = (digits) => (maze.ends === 'gaps' ? digits.replace('3', '2') : digits)
      const isRight = plain(mazes.map(digitsOf).join()) === plain(maze.grid.map((row) => row.join('')).join(' / '))
      if (!isRight && doubts.length === 0) faults.push(text)
      if (Math.min(maze.grid.length, maze.grid[0].length) < 5) continue
      large++
      if (doubts.length > 0) asked++
    }
    expect(faults).toEqual([])
    expect(large).toBeGreaterThan(RUNS / 3)
    expect(asked / large).toBeLessThan(0.05)
  },
)
