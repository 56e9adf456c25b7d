import { describe, expect, it } from 'vitest'
import { positionsOf } from '../../support/mazes'
import { ONE_COLUMN_RESAVES, open, readClearly, RESAVES } from './support'

const BLOCKS = '1111111 / 1210001 / 1010101 / 1000131 / 1111111'
const OPENINGS = '1211111 / 1010001 / 1010101 / 1000103 / 1111111'
const drawn = (digits, symbols) => `${digits.replaceAll(' / ', '\n').replace(/\d/g, (digit) => [...symbols][digit])}\n`
const lines = (...rows) => `${rows.join('\n')}\n`

const FORMS = {
  hashes: [drawn(BLOCKS, ' #SE'), BLOCKS],
  dots: [drawn(BLOCKS, '.#sg'), BLOCKS],
  'full blocks': [drawn(BLOCKS, ' █AB'), BLOCKS],
  letters: [drawn(BLOCKS, 'OXSF'), BLOCKS],
  'small letters': [drawn(BLOCKS, 'cwSE'), BLOCKS],
  stars: [drawn(BLOCKS, '-*SG'), BLOCKS],
  'ones and spaces': [drawn(BLOCKS, ' 1SE'), BLOCKS],
  'Pac-Man': [drawn(BLOCKS, ' %P.'), BLOCKS],
  emoji: [drawn(BLOCKS, '⬜🧱🚩🏁'), BLOCKS],
  'emoji with variation selectors': [drawn(BLOCKS, '⬜⬛🐭🧀').replace(/[⬜⬛]/g, '$&\ufe0f'), BLOCKS],
  'black floor': [drawn(BLOCKS, '⬛🟦🟢🔴'), BLOCKS],
  spaced: [drawn(BLOCKS, '.#SE').replace(/\S(?!$)/gm, '$& '), BLOCKS],
  indented: [drawn(BLOCKS, ' #SE').replace(/^(?=.)/gm, '    '), BLOCKS],
  'a size line': [`5 7\n${drawn(BLOCKS, ' #SE')}`, BLOCKS],
  openings: [drawn(OPENINGS, ' #  '), OPENINGS],
  'a start and an opening': [drawn(OPENINGS, ' #S '), OPENINGS],
  'a drawn solution': [lines('#######', '#S#***#', '#*#*#*#', '#***#E#', '#######'), BLOCKS],
  'box drawing': [lines('╷↓┌───┐', '│ │   │', '│ ╵ ╷ ╵', '│   │ →', '└───┴──'), OPENINGS],
  'no border': [lines('A #  #', '  # ##', '     B'), '201001 / 001011 / 000003'],
  'thin walls': [lines('+--+--+--+', '|S |     |', '+  +  +  +', '|     |E |', '+--+--+--+'), BLOCKS],
  'marks in brackets': [
    lines('+---+---+---+', '|(S)|       |', '+   +   +   +', '|       |(E)|', '+---+---+---+'),
    BLOCKS,
  ],
  'narrow thin walls': [lines('+ +-+-+', '| |   |', '+ + + +', '|   |  ', '+-+-+-+'), BLOCKS],
  micromouse: [lines('o---o---o---o', '| S |       |', 'o   o   o   o', '|       | G |', 'o---o---o---o'), BLOCKS],
  'wide box drawing': [
    lines('┌───┬───────┐', '│ S │       │', '│   ╵   ╷   │', '│       │ E │', '└───────┴───┘'),
    BLOCKS,
  ],
  underscores: [lines('   ___', '| |   |', '|___|_ '), BLOCKS],
  hexadecimal: [lines('B93', 'C6E', '', '0,0', '2,1', 'SENES'), BLOCKS],
  'micromouse numbers': [
    lines('0 0 0 0 1 1', '0 1 1 1 0 1', '1 0 0 1 1 0', '1 1 1 0 0 1', '2 0 0 1 1 1', '2 1 1 1 0 0'),
    BLOCKS.replace(/[23]/g, '0'),
  ],
  'Moving AI': [`type octile\nheight 5\nwidth 7\nmap\n${drawn(BLOCKS, '.TSG')}`, BLOCKS.replace(/[23]/g, '0')],
}

describe.each(Object.entries(FORMS))('%s', (_, [text, digits]) => {
  it('is read', async () => expect(await readClearly(text)).toBe(digits))
  it('is the same however it is saved', async () => {
    for (const [how, resave] of Object.entries({ ...RESAVES, ...ONE_COLUMN_RESAVES })) {
      expect.soft(await readClearly(resave(text)).catch(String), how).toBe(digits)
    }
  })
})

it.each([
  ['a list of strings', `maze = [\n${drawn(BLOCKS, ' #SE').replace(/^.+$/gm, '    "$&",')}]\n`],
  ['a triple-quoted string', `maze = """\n${drawn(BLOCKS, ' #SE')}"""\n`],
  ['joined strings', `String maze =\n${drawn(BLOCKS, ' #SE').replace(/^.+$/gm, '  "$&\\n" +')}`],
  ['fields that hold a space', drawn(BLOCKS, ' #OX').replace(/.(?!$)/gm, '$&\t')],
  ['a field a character', drawn(BLOCKS, '.#SE').replace(/\S(?!$)/gm, '$&,')],
  ['Java’s Arrays.toString', drawn(BLOCKS, ' #SE').replace(/^.+$/gm, (row) => `[${[...row].join(', ')}]`)],
])('reads %s', async (_, text) => expect(await readClearly(text)).toBe(BLOCKS))

it('keeps a row of floor that was trimmed to nothing', async () => {
  expect(await readClearly('A # #\n ##\n\n# # B\n')).toBe('20101 / 01100 / 00000 / 10103')
})

describe('pyamaze', () => {
  const text = lines('  cell  ,E,W,N,S', '"(1, 1)",0,0,0,1', '"(2, 1)",1,0,1,0', '"(1, 2)",0,0,0,1', '"(2, 2)",0,1,1,0')
  it.each(
    Object.entries({
      ...RESAVES,
      semicolons: (csv) => csv.replace(/,(?! )/g, ';').replaceAll('"', ''),
      'an index column': (csv) => csv.replace(/^.+/gm, (line) => `${line.includes('cell') ? '' : 7},${line}`),
      decimals: (csv) => csv.replace(/,([01])/g, ',$1.0'),
      'decimal commas': (csv) => csv.replace(/,(?! )/g, ';').replace(/;([01])/g, ';$1,0'),
    }),
  )('is read with %s', async (_, resave) =>
    expect(await readClearly(resave(text))).toBe('11111 / 13101 / 10101 / 10021 / 11111'),
  )
})

it('reads a binary micromouse file from the bottom left, with the goal in the centre', async () => {
  const bytes = Uint8Array.from(
    { length: 256 },
    (_, at) => (at % 16 === 15 ? 1 : 0) | (at >= 240 ? 2 : 0) | (at % 16 === 0 ? 4 : 0) | (at < 16 ? 8 : 0),
  )
  bytes[0] |= 2
  bytes[16] |= 8
  const [maze] = (await open(bytes)).mazes
  expect(positionsOf(maze, [maze.start, ...maze.ends])).toEqual([
    [15, 0],
    [7, 7],
    [7, 8],
    [8, 7],
    [8, 8],
  ])
  expect(maze.cells[maze.start]).toBe(1)
  bytes[16] &= ~8
  await expect(open(bytes)).rejects.toThrow('There is a wall at byte 0, but its other side, at byte 16, is open.')
})

it.each([
  [lines('S~~??', '??~~?', '~??~E'), 'walls'],
  [lines('#####', '#k q#', '#####'), 'endpoints'],
  [lines('#######', '#S ~~ #', '#    E#', '#######'), 'walls'],
])('owns up to a guess at %j', async (text, remedy) => {
  expect((await open(text)).doubts[0].remedy).toBe(remedy)
})

it.each([
  [lines('#####', '#S..#', '#.#E', '#####'), 'Line 3 has 4 cells, but the other rows have 5.'],
  [lines('######', '#S   #', '# ## ##', '#   E#', '######'), 'Line 3 has 7 cells'],
  [lines('######', '#S   #', '# # #', '#   E#', '######'), 'Line 3 has 5 cells'],
  [lines('#######', '#S    #', '# ### #', '#    E#', '###'), 'Line 5 has 3 cells'],
  [lines('+--+--+', '|S    |', '+  +--+', '|   E |'), 'Line 4 has no line of posts below it'],
  [lines('+--+--+', '|S    |', '+ +--+', '|   E |', '+--+--+'), 'Line 3'],
  [lines('+--+--+', '|S    |', '+  +--+', '| | E |', '+--+--+'), 'Line 4 has a wall out of line'],
  [lines('type octile', 'height 2', 'width 3', 'map', '...'), 'Its header says 2 rows, but 1 follow'],
  [lines('type octile', 'height 1', 'width 3', 'map', '.?.'), 'Line 5 has “?”'],
  [lines('B93', 'C6E', '', '0,0', '3,1'), 'Line 5 should be a position'],
  [lines('B93', 'C4E', '', '0,0', '2,1'), 'There is a wall at line 2, column 3'],
  [
    lines('0 0 0 0 1 1', '0 1 0 1 0 1', '0 2 1 1 0 1', '1 0 0 0 1 0', '1 1 0 0 0 1', '1 2 1 0 0 1'),
    'It is cut short after line 6',
  ],
  [lines('cell,E,W,N,S', '"(1, 1)",1,0,0,0', '"(1, 2)",0,x,0,0'), 'Line 3 should be a cell'],
  [lines('Dear Sam,', '', 'The meeting is on Monday. Bring the plans.', '', '-- ', 'Jo'), 'No maze was found'],
  [lines('# Notes', '', '- one', '- two', '', '---', '', '1. three'), /maze/],
  [lines('def add(a, b):', '    return a + b', '', 'print(add(1, 2))'), /maze/],
  ['hello', 'No maze was found'],
  ['%PDF-1.7\n', 'It is a PDF'],
  ['GIF89a\0\0', 'Save it as PNG or JPEG'],
  ['\x7fELF\0\0\0', 'neither text nor'],
])('refuses %j', (text, cause) => expect(open(text)).rejects.toThrow(cause))
