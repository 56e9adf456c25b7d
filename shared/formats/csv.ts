import Papa from 'papaparse'
import type { Reader } from './reading'
import { readCharacterGrid } from './symbols/character-grid'
import { readTable, sampleRows, type SplitLine } from './symbols/table'

const splitBy =
  (delimiter: string): SplitLine =>
  (line) => {
    const fields = line.includes('"')
      ? (Papa.parse<string[]>(line.trimEnd().replace(/([,;\t]) +"/g, '$1"'), { delimiter }).data[0] ?? [])
      : line.split(delimiter)
    const values = fields.map((field) => field.trim())
    return values.slice(0, values.findLastIndex((value) => value !== '') + 1)
  }

export const readCsv: Reader = ({ lines }, options) => {
  // Commas last: among semicolons they are decimal commas.
  for (const split of ['\t', ';', ','].map(splitBy)) {
    const sample = sampleRows(lines, split)?.filter((row) => row.filter(Boolean).length > 1)
    if (!sample?.length) continue
    if (!leavesFloorEmpty(sample)) return readTable(lines, split, sample, options)
    const drawn = lines.map((line) =>
      split(line)
        .map((value) => value.replace(/^(\d)[.,]0+$/, '$1') || ' ')
        .join(''),
    )
    return readCharacterGrid(drawn, options)
  }
  return null
}

/** A maze drawn in a spreadsheet often has only its walls filled in. */
const leavesFloorEmpty = (sample: string[][]): boolean =>
  sample.some((row) => row.includes('', row.findIndex(Boolean))) &&
  !sample.some((row) => row.some((value) => /^(0|\.|0[.,]0+)$/.test(value)))
