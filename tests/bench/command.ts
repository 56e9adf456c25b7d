import { statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { encode } from 'fast-png'
import { generate } from '@shared/generate/generate'
import { isFloor } from '@shared/maze/cell'
import { solve } from '@shared/solve/solve'
import { buildCommand, COMMAND, FOLDER, mustRun } from './processes'
import { median, round, SEED, spread, table, verdict } from './report'

const READ_TEXT = `
  const lines = fs.readFileSync('big.txt', 'utf8').trimEnd().split('\\n')
  const matrix = lines.map((line) => Array.from(line, (character) => (character === '#' ? 1 : 0)))
  const find = (letter) => { const y = lines.findIndex((line) => line.includes(letter)); return [lines[y].indexOf(letter), y] }`
const PEER_SCRIPTS = [
  `${READ_TEXT}; const PF = require('pathfinding')
  const finder = new PF.JumpPointFinder({ diagonalMovement: PF.DiagonalMovement.Never })
  console.log(finder.findPath(...find('S'), ...find('E'), new PF.Grid(matrix)).length - 1)`,
  `${READ_TEXT}; const finder = new (require('easystarjs').js)()
  finder.setGrid(matrix); finder.setAcceptableTiles([0]); finder.enableSync()
  finder.findPath(...find('S'), ...find('E'), (path) => console.log(path.length - 1)); finder.calculate()`,
]

const blocksOf = (rooms: number) =>
  generate({ seed: SEED, rows: rooms, cols: rooms, style: 'blocks' }, { progress() {} })[0]
const stepsIn = (maze) => solve({ maze, solver: 'shortest' }).route!.length - 1

function mustSay(result, steps: number) {
  if (!result.printed.slice(0, 200).replaceAll(',', '').includes(String(steps)))
    throw new Error(`Not ${steps} steps: ${result.printed.slice(0, 200)}`)
  return result
}

export function benchCommand() {
  buildCommand()
  const row = table(
    `The command, as a whole process (seed ${SEED})`,
    'Task',
    'ms',
    'Peak MB',
    'Compared with',
    'Target',
  )
  const compare = (task, ours, name, theirs, most) => {
    const share = median(ours.times) / median(theirs.times)
    row(
      task,
      spread(ours.times),
      Math.round(ours.peakMb),
      `${name}: ${spread(theirs.times)}`,
      `${round(share)} of its time (${most}: ${verdict(share <= most)})`,
    )
  }
  compare('`--help`', mustRun([COMMAND, '--help'], 21), '`node -e 0`', mustRun(['-e', '0'], 21), 2)

  const generating = mustRun(
    [COMMAND, 'generate', '--rows', '2000', '--cols', '2000', '--seed', `${SEED}`, '--force', '-o', 'big.maze'],
    7,
  )
  const peer = mustRun(['-e', "require('@sbj42/maze-generator').generate(2000, 2000, {})"], 7)
  compare('generate and save 2000 × 2000', generating, 'the npm peer, not saving', peer, 0.5)

  const maze = blocksOf(1000)
  const characters = Array.from(maze.cells, (byte, cell) =>
    cell === maze.start ? 'S' : cell === maze.ends[0] ? 'E' : isFloor(byte) ? ' ' : '#',
  )
  writeFileSync(join(FOLDER, 'big.txt'), characters.join('').replace(/.{2001}/g, '$&\n'))
  const [fastest] = PEER_SCRIPTS.map((script) => mustSay(mustRun(['-e', script], 5), stepsIn(maze))).sort(
    (a, b) => median(a.times) - median(b.times),
  )
  const reading = mustSay(mustRun([COMMAND, 'solve', 'big.txt', '--json'], 7), stepsIn(maze))
  compare('read and solve a 2001 × 2001 text', reading, 'the faster peer script', fastest, 0.2)

  const huge = blocksOf(2000)
  writeFileSync(
    join(FOLDER, 'big.png'),
    encode({ width: 4001, height: 4001, channels: 1, data: huge.cells.map((byte) => (isFloor(byte) ? 255 : 0)) }),
  )
  const picture = mustSay(mustRun([COMMAND, 'solve', 'big.png', '--json'], 3), stepsIn(huge))
  row(
    'open and solve a 4001 × 4001 PNG',
    spread(picture.times),
    Math.round(picture.peakMb),
    '',
    `3 s and 500 MB: ${verdict(median(picture.times) < 3000 && picture.peakMb < 500)}`,
  )

  const bookOptions = `--count 100 --rows 30 --cols 30 --difficulty easy..hard --paper 8.5x11 --kdp --seed ${SEED} -o book.pdf`
  const book = mustRun([COMMAND, 'generate', ...bookOptions.split(' ')], 3)
  const megabytes = statSync(join(FOLDER, 'book.pdf')).size / 1e6
  row(
    'a book of 100 puzzles of 30 × 30',
    spread(book.times),
    Math.round(book.peakMb),
    `${round(megabytes)} MB`,
    `10 s and 2 MB: ${verdict(median(book.times) < 10_000 && megabytes < 2)}`,
  )

  for (const [name, options, seconds] of [
    ['100 hard mazes of 30 × 30, to PDF', '--count 100 --rows 30 --cols 30 -o set.pdf', 10],
    ['40 hard mazes of 4 × 5, to PDF', '--count 40 --rows 4 --cols 5 -o set.pdf', 1],
    ['a hard maze in a drawing, to SVG', '--outline elephant -o one.svg', 1],
    ['the same on organic cells, rounded', '--outline elephant --shape organic --style rounded -o one.svg', 1],
    ['a hard maze in a name, to SVG', '--text Matthew -o one.svg', 1],
    ['30 hard mazes in a drawing, to PDF', '--count 30 --outline elephant -o set.pdf', 10],
  ] as const) {
    const { times, peakMb } = mustRun(
      [COMMAND, ...`generate ${options} --difficulty hard --seed ${SEED}`.split(' ')],
      3,
    )
    row(name, spread(times), Math.round(peakMb), '', `${seconds} s: ${verdict(median(times) < 1000 * seconds)}`)
  }
}
