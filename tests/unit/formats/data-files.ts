import { strToU8, zipSync } from 'fflate'

/** Small files of the kinds that other programs save. A maze is `1011 / 1200`, in the documented digits. */

export const gridOf = (digits: string) => digits.split(' / ').map((row) => [...row].map(Number))

export function npyOf(type: string, shape: number[], data: ArrayBufferView, order = 'False') {
  const header = `{'descr': '${type}', 'fortran_order': ${order}, 'shape': (${shape.join(', ')}), }`.padEnd(117) + '\n'
  return Buffer.concat([Buffer.from(`\x93NUMPY\x01\0\x76\0${header}`, 'latin1'), new Uint8Array(data.buffer)])
}

export const pgmOf = (rows: number[][], comment = '') =>
  Buffer.concat([Buffer.from(`P5\n${comment}${rows[0].length} ${rows.length}\n255\n`), Buffer.from(rows.flat())])

/** A cell is a number, a text, null, or `{ fill }` with 1 for black and 2 for white. The grid begins at B2. */
export function sheetOf(rows) {
  const cell = (value, address) =>
    value === null
      ? ''
      : value.fill
        ? `<c r="${address}" s="${value.fill}"/>`
        : typeof value === 'number'
          ? `<c r="${address}"><v>${value}</v></c>`
          : value === '#'
            ? `<c r="${address}" t="s"><v>1</v></c>`
            : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`
  const line = (row, at) =>
    `<row r="${at + 2}">${row.map((value, col) => cell(value, `${'BCDEFGHIJKLM'[col]}${at + 2}`)).join('')}</row>`
  return `<worksheet><sheetData>${rows.map(line).join('')}</sheetData></worksheet>`
}

export function xlsxOf(sheets: (string | Uint8Array)[], level = 6) {
  const each = (text) => sheets.map((_, at) => text(at + 1)).join('')
  const solid = (rgb) => `<fill><patternFill patternType="solid"><fgColor rgb="${rgb}"/></patternFill></fill>`
  const parts = {
    'xl/workbook.xml': `<workbook><sheets>${each((n) => `<sheet name="Sheet${n}" r:id="rId${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="rId${n}" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    'xl/sharedStrings.xml': '<sst><si><t>unused</t></si><si><r><t>#</t></r></si></sst>',
    'xl/styles.xml': `<styleSheet><fills><fill/>${solid('FF000000')}${solid('FFFFFFFF')}</fills><cellXfs><xf fillId="0"/><xf fillId="1"/><xf fillId="2"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/worksheets/sheet${at + 1}.xml`, sheet])),
  }
  const files = Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part])
  return zipSync(Object.fromEntries(files), { level, mtime: '2020-01-01' })
}

export const tmxOf = (width: number, height: number, body: string) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.10" orientation="orthogonal" width="${width}" height="${height}" tilewidth="16" tileheight="16">\n${body}\n</map>\n`

export const layerOf = (name: string, rows: number[][], data = `<data encoding="csv">\n${rows.join(',\n')}\n</data>`) =>
  `<layer name="${name}" width="${rows[0].length}" height="${rows.length}">${data}</layer>`

/** Our own export of a maze whose solution has 6 steps, with a wall erased that leaves 2, and the rest flipped, on a ground layer. */
export const EDITED_TMX = tmxOf(
  5,
  5,
  `<tileset firstgid="1" source="../art/mazewright.tsx"/><tileset firstgid="5" source="grass.tsx"/>` +
    layerOf('Tile Layer 2', gridOf('77777 / 77777 / 77777 / 77777 / 77777')) +
    layerOf(
      'maze',
      gridOf('22222 / 23042 / 21212 / 21112 / 22222').map((row) => row.map((tile) => tile && tile + 0xa0000000)),
    ),
)
