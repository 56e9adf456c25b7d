// One contestant in a process of its own: prints the time of each round, the first of them cold.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { generate } from '@shared/generate/generate'
import { countSides, SOLID } from '@shared/maze/cell'
import { createMaze, linkBlocks } from '@shared/maze/maze'
import { solve } from '@shared/solve/solve'

const require = createRequire(import.meta.url)
const task = JSON.parse(process.argv[2])
const context = { progress: () => undefined }
const stepsIn = (maze) => solve({ maze, solver: 'shortest' }).route!.length - 1

/** Each gets the blocks in its own form, untimed, and returns the work to time: the steps from corner to corner. */
const SOLVERS = {
  mazewright(isWall: Uint8Array, side: number) {
    const maze = {
      ...createMaze({ shape: 'square', rows: side, cols: side }, 'blocks'),
      start: side + 1,
      ends: [side * (side - 1) - 2],
    }
    isWall.forEach((wall, cell) => (maze.cells[cell] = wall ? SOLID : 0))
    linkBlocks(maze)
    return () => stepsIn(maze)
  },
  'pathfinding, jump point': (isWall, side) =>
    pathfinding(isWall, side, (PF) => new PF.JumpPointFinder({ diagonalMovement: PF.DiagonalMovement.Never })),
  'pathfinding, breadth first': (isWall, side) => pathfinding(isWall, side, (PF) => new PF.BreadthFirstFinder()),
  easystarjs(isWall, side) {
    const EasyStar = require('easystarjs')
    const matrix = matrixOf(isWall, side)
    return () => {
      const finder = new EasyStar.js()
      let steps
      finder.setGrid(matrix)
      finder.setAcceptableTiles([0])
      finder.enableSync()
      finder.findPath(1, 1, side - 2, side - 2, (path) => (steps = path.length - 1))
      finder.calculate()
      return steps
    }
  },
}

const matrixOf = (isWall, side) =>
  Array.from({ length: side }, (_, row) => Array.from(isWall.subarray(row * side, (row + 1) * side)))

function pathfinding(isWall, side, makeFinder) {
  const PF = require('pathfinding')
  const matrix = matrixOf(isWall, side)
  // A search spoils its grid, so each needs a new one.
  return () => makeFinder(PF).findPath(1, 1, side - 2, side - 2, new PF.Grid(matrix)).length - 1
}

/** Returns the work, and the check that its result has to pass before its time counts. */
function prepare() {
  const { solver, algorithm, side, seed } = task
  if (solver) return [SOLVERS[solver](readFileSync(task.file), side), (steps) => steps === task.steps]
  if (algorithm === 'peer') {
    const peer = require('@sbj42/maze-generator')
    require('@sbj42/maze-generator-backtrack')
    return [() => peer.generate(side, side, {}), (maze) => maze.width() === side]
  }
  let round = 0
  const make = () => generate({ seed: seed + round++, rows: side, cols: side, algorithm, level: 'any' }, context)[0]
  const isTree = ({ cells }) => cells.reduce((sum, byte) => sum + countSides(byte), 0) === 2 * (cells.length - 1)
  if (task.then === 'solve') return [() => stepsIn(make()), (steps) => steps >= 2 * (side - 1)]
  return [make, isTree]
}

const [work, isRight] = prepare()
const times = Array.from({ length: task.rounds }, () => {
  const startedAt = performance.now()
  const result = work()
  const time = performance.now() - startedAt
  if (!isRight(result)) throw new Error(`A wrong result for ${process.argv[2]}`)
  return time
})
console.log(JSON.stringify(times))
