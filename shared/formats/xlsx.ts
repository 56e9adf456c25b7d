import type { Doubt } from '../base/doubt'
import { InputError } from '../base/input-error'
import { checkCellCount, checkFileSize } from '../base/limits'
import { isFloor } from '../maze/cell'
import { joinReadings, type Reader, type Reading } from './reading'
import { checkLineCount, noMazeError, quote } from './source'
import { readTypedLines } from './text'
import { sheetsOf, type Sheet } from './workbook'

/** Stand for the colours of cells, and suggest neither wall nor floor. */
const COLOURS = '◆◇◈◉◐◑◒◓'

/** Each sheet is read as if it had been saved as text. Sheets that hold no maze are passed over. */
export const readXlsx: Reader = ({ bytes }, options) => {
  const sheets = sheetsOf(bytes)
  if (!sheets) return null
  const readings: Reading[] = []
  const faults: string[] = []
  let cells = 0
  for (const sheet of sheets) {
    const { lines, size } = linesOf(sheet)
    checkCellCount((cells += size))
    try {
      const reading = readTypedLines(
        lines.map((line) => line.replace(/\t+$/, '')),
        { ...options, format: undefined },
        lines,
      )
      if (reading) readings.push({ ...reading, sourceText: lines.slice(0, 200).join('\n').slice(0, 20_000) })
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      faults.push(`Sheet ${quote(sheet.name)}: ${error.message.replace(/\bLine /, 'Row ').replace(/\bline /, 'row ')}`)
    }
  }
  if (readings.length === 0) throw faults.length > 0 ? new InputError(faults[0]) : noMazeError()
  const reading = joinReadings(readings)
  const misgivings = faults.map((fault) => `${fault} It was left out.`)
  if (reading.mazes.some((maze) => maze.style === 'blocks' && maze.cells.every(isFloor)))
    misgivings.push('No cell is a wall. The borders of cells are not read, only their values and colours.')
  const doubts = misgivings.map((message): Doubt => ({ message, remedy: null }))
  return { ...reading, doubts: [...reading.doubts, ...doubts], sourceText: readings[0].sourceText }
}

/** A line for each of the sheet's rows, with tabs between the columns that are in use. */
function linesOf({ rows, cols, values, fills }: Sheet): { lines: string[]; size: number } {
  // Colour draws the maze only where most cells have nothing else.
  const isPainted = values.filter((value) => value === '').length > values.length / 2
  const colours = [...new Set(fills.filter((_, at) => values[at] === ''))]
  const fields = values.map((value, at) =>
    value === '' && isPainted ? (COLOURS[colours.indexOf(fills[at])] ?? '?') : value.replace(/[\t\r\n"]/g, ' '),
  )
  const used = [...fields.keys().filter((at) => fields[at] !== '' && rows[at] > 0)]
  if (used.length === 0) return { lines: [], size: 0 }
  const bounds = (places: number[]): number[] =>
    used.reduce(([low, high], at) => [Math.min(low, places[at]), Math.max(high, places[at])], [Infinity, 0])
  const [[top, bottom], [left, right]] = [bounds(rows), bounds(cols)]
  const size = (bottom - top + 1) * (right - left + 1)
  checkCellCount(size)
  checkLineCount(bottom)
  checkFileSize(used.reduce((sum, at) => sum + fields[at].length, size))
  const byRow = Map.groupBy(used, (at) => rows[at])
  const lines = Array.from({ length: bottom }, (_, above) => {
    const line = Array<string>(above + 1 < top ? 0 : right - left + 1).fill('')
    for (const at of byRow.get(above + 1) ?? []) line[cols[at] - left] = fields[at]
    return line.join('\t')
  })
  return { lines, size }
}
