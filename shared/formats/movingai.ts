import { InputError } from '../base/input-error'
import { countCells } from '../maze/grid-of'
import { drawBlocks } from './draw-text'
import { clearReading, type Reader } from './reading'
import { isBlank, lineError, quote, raggedError } from './source'
import { Alphabet } from './symbols/alphabet'
import { buildBlocks } from './symbols/build-blocks'
import { Census } from './symbols/census'
import { textFile, type Writer } from './writing'

/** S and G are swamp and ground here, not a start and a goal. */
const PASSABLE = '.GS'
const IMPASSABLE = '@OTW'

export const readMovingAi: Reader = ({ lines }, { invert = false }) => {
  const header = lines.findIndex((line) => line.trim().toLowerCase() === 'map')
  const above = lines.slice(0, Math.max(0, header)).join('\n')
  const [rows, cols] = [/^\W*height[\s,;"]+(\d+)/im, /^\W*width[\s,;"]+(\d+)/im].map((field) =>
    Number(field.exec(above)?.[1]),
  )
  if (Number.isNaN(rows + cols)) return null
  countCells({ shape: 'square', rows, cols })

  const alphabet = new Alphabet()
  const grid = lines.flatMap((text, index) => {
    if (index <= header || isBlank(text)) return []
    const ids = alphabet.idsOf(text.trim())
    if (ids.length !== cols) throw raggedError(index + 1, ids.length, cols)
    return [{ line: index + 1, ids }]
  })
  if (grid.length !== rows)
    throw new InputError(`Its header says ${rows} rows, but ${grid.length} follow line ${header + 1}.`)
  const census = new Census(grid, alphabet)
  const unknown = census.usages.find(({ name }) => !(PASSABLE + IMPASSABLE).includes(name))
  if (unknown)
    throw lineError(census.firstLineOf(unknown), `has ${quote(unknown.name)}, which is no terrain of this format`)
  return clearReading(
    buildBlocks(
      census,
      census.usages.filter(({ name }) => IMPASSABLE.includes(name) !== invert),
    ),
  )
}

export const writeMovingAi: Writer = ({ mazes: [maze] }) => [
  textFile(`type octile\nheight ${maze.rows}\nwidth ${maze.cols}\nmap\n${drawBlocks(maze, '.@..').join('\n')}\n`),
]
