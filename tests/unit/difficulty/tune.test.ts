import { expect, it } from 'vitest'
import { analyze } from '@shared/analyze/analyze'
import { downhillTo } from '@shared/analyze/difficulty/downhill'
import { chancesOfWaste } from '@shared/analyze/difficulty/measure'
import { Rng } from '@shared/base/rng'
import { doorsOf } from '@shared/generate/doors'
import { Branches } from '@shared/generate/tune/branches'
import { Rehangings } from '@shared/generate/tune/rehangings'
import { RouteTree } from '@shared/generate/tune/route-tree'
import { aimAt } from '@shared/generate/tune/target'
import { tune } from '@shared/generate/tune/tune'
import { graphOf } from '@shared/maze/graph'
import { copyMaze } from '@shared/maze/maze'
import { make } from '../generate/make'

const numbersOf = (tally) =>
  Object.values(tally).flatMap((value) => (typeof value === 'number' ? value : numbersOf(value)))

it.each([{}, { shape: 'hex' }, { shape: 'triangle' }, { shape: 'circle', rows: 7 }, { weave: 80 }])(
  'keeps the same tally of %o, change by change, as counting afresh gives',
  (settings) => {
    const maze = make({ algorithm: 'depth-first', rows: 12, ...settings })
    const graph = graphOf(maze)
    const treeNow = () => new RouteTree(graph, downhillTo(graph, maze.ends), doorsOf(maze))
    const [before, longestWay] = [graph.nodes.slice(), () => 5]
    let kept
    const search = new Rehangings(treeNow(), { longestWay, costOf: (tally) => ((kept = tally), 0) }, new Rng(1))
    // Every other change is taken back.
    for (let tries = 0; tries < 4000; tries++) search.tryChange(tries % 2)
    expect(graph.nodes).not.toEqual(before)
    const fresh = new Branches(treeNow(), longestWay).tally
    expect(numbersOf(kept)).toEqual(numbersOf(fresh).map((value) => expect.closeTo(value, 6)))
    if (maze.cells === graph.nodes)
      expect(fresh.forward.waste).toBeCloseTo(
        chancesOfWaste(maze).reduce((a, b) => a + b),
        2,
      )
  },
)

it('tunes a maze with loops, and keeps them and its one solution', () => {
  const maze = make({ level: 'expert', rows: 14 })
  const tuned = copyMaze(maze)
  tune(tuned, doorsOf(maze), aimAt(0), new Rng(1))
  const [before, after] = [maze, tuned].map((each) => analyze({ maze: each }))
  expect(after).toMatchObject({ solutions: 'one', unreachable: 0, loops: before.loops, steps: before.steps })
  expect(after.score).toBeLessThan(0.75 * before.score!)
})
