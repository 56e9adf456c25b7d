import { TextDecoder } from '@exodus/bytes/encoding-lite.js'
import { checkCellCount } from '../base/limits'
import { unzip } from './unpack'
import { walkXml, type XmlVisitor } from './xml'

/** The cells that hold something, in lists that run side by side: a sheet may have millions. */
export interface Sheet {
  name: string
  rows: number[]
  cols: number[]
  values: string[]
  /** Numbers the colours from 1. 0 is none, or white. */
  fills: number[]
}

const SUBJECT = 'The workbook'
const PARTS = /^\/?xl\/(workbook|sharedStrings|styles|worksheets\/[^/]+|_rels\/workbook\.xml)\.(xml|rels)$/

/** The visible sheets of an .xlsx file, in order. Null for any other zip archive. */
export function sheetsOf(bytes: Uint8Array): Sheet[] | null {
  const parts = unzip(bytes, PARTS, SUBJECT)
  if (!parts.has('xl/workbook.xml')) return null
  const walk = (part: string, visitor: XmlVisitor): void => {
    const decoder = new TextDecoder()
    const xml = parts.get(`xl/${part}`)?.map((piece) => decoder.decode(piece, { stream: true }))
    if (xml) walkXml(xml.join(''), SUBJECT, visitor)
    // Sheets that name one part many times would otherwise multiply the work.
    parts.delete(`xl/${part}`)
  }

  const partOf = new Map<unknown, string>()
  walk('_rels/workbook.xml.rels', { open: (_, { Id, Target = '' }) => partOf.set(Id, Target.replace(/^\/xl\//, '')) })
  const listed: [name: string, part: string][] = []
  walk('workbook.xml', {
    open(tag, { name = '', state = 'visible', ...rest }) {
      const id = Object.keys(rest).find((key) => key.endsWith(':id')) ?? ''
      if (tag === 'sheet' && state === 'visible') listed.push([name, partOf.get(rest[id]) ?? ''])
    },
  })
  const [strings, fills] = [sharedStrings(walk), fillsOfStyles(walk)]
  return listed.map(([name, part]) => ({ name, ...cellsOf((visitor) => walk(part, visitor), strings, fills) }))
}

type Walk = (part: string, visitor: XmlVisitor) => void

function sharedStrings(walk: Walk): string[] {
  const strings: string[] = []
  let [tag, isPhonetic] = ['', false]
  walk('sharedStrings.xml', {
    open(name) {
      tag = name
      if (name === 'si') strings.push('')
      isPhonetic = name === 'rPh' || (isPhonetic && name !== 'si')
    },
    text: (text) => void (tag === 't' && !isPhonetic && (strings[strings.length - 1] += text)),
    close: () => (tag = ''),
  })
  return strings
}

function fillsOfStyles(walk: Walk): number[] {
  const isColoured: boolean[] = []
  const fills: number[] = []
  let section = ''
  walk('styles.xml', {
    open(name, { patternType, rgb = '', theme, tint, indexed, fillId }) {
      if (['fills', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(name)) section = name
      else if (section === 'cellXfs' && name === 'xf') fills.push(isColoured[Number(fillId)] ? Number(fillId) : 0)
      else if (section !== 'fills') return
      else if (name === 'fill') isColoured.push(false)
      else if (name === 'patternFill') isColoured[isColoured.length - 1] = patternType === 'solid'
      else if (name === 'fgColor')
        isColoured[isColoured.length - 1] &&= !/F{6}$/i.test(rgb) && !(theme === '0' && !tint) && indexed !== '9'
    },
  })
  return fills
}

function cellsOf(walk: (visitor: XmlVisitor) => void, strings: string[], fills: number[]): Omit<Sheet, 'name'> {
  const sheet: Omit<Sheet, 'name'> = { rows: [], cols: [], values: [], fills: [] }
  let [row, col, tag, type, value, fill] = [0, 0, '', '', '', 0]
  walk({
    open(name, { r = '', t = '', s = '0' }) {
      tag = name
      // A row or a cell with no address follows the one before.
      if (name === 'row') [row, col] = [Number(r) || row + 1, 0]
      if (name !== 'c') return
      const letters = /^[A-Z]{1,3}/.exec(r)?.[0]
      col = letters ? [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0) : col + 1
      ;[type, value, fill] = [t, '', fills[Number(s)] ?? 0]
    },
    text: (text) => void ((tag === 'v' || tag === 't') && (value += text)),
    close(name) {
      tag = ''
      if (name !== 'c' || (value === '' && fill === 0)) return
      sheet.values.push(type === 's' ? (strings[Number(value)] ?? '') : type === 'b' ? String(value === '1') : value)
      sheet.fills.push(fill)
      sheet.cols.push(col)
      checkCellCount(sheet.rows.push(Math.floor(row)))
    },
  })
  return sheet
}
