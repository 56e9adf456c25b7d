import { describe, expect, it } from 'vitest'
import { graphOf } from '@shared/maze/graph'
import { shortest } from '@shared/solve/shortest'
import { positionsOf } from '../../support/mazes'
import { digitsOf, open, readClearly } from './support'
import { GOAL_IN_A_CORNER, SAMPLES, TWOS, typed } from './typed-mazes'

const stepsOf = (maze) => shortest(graphOf(maze))!.length - 1

it.each(SAMPLES)('reads %s', async (text, rows, cols, steps) => {
  const { mazes, doubts } = await open(typed(text))
  expect([doubts, mazes.map((maze) => [maze.rows, maze.cols, stepsOf(maze)])]).toEqual([[], [[rows, cols, steps]]])
})

it('takes the digit of the border for the wall where 0, 1, 2 and 3 make no sense', async () => {
  expect(await readClearly(TWOS)).toBe('111111 / 100001 / 100001 / 111101 / 100001 / 111111')
})

it('keeps a micromouse goal of any size where it is marked', async () => {
  const [maze] = (await open(GOAL_IN_A_CORNER)).mazes
  expect(positionsOf(maze, maze.ends).join(' ')).toBe('0,1 0,2 0,3 1,1 1,2 1,3')
})

const MAZE = '1111111 / 1210001 / 1010101 / 1000131 / 1111111'
const GAPS = '1211111 / 1010001 / 1010101 / 1000101 / 1111131'
const rowsOf = (symbols, separator = '', digits = MAZE) =>
  digits.split(' / ').map((row) => [...row].map((digit) => [...symbols][digit]).join(separator))
const drawn = (...spelling) => `${rowsOf(...spelling).join('\n')}\n`
const each = (rows, change) => `${rows.map(change).join('\n')}\n`
const RULE = '+---'.repeat(7) + '+\n'

describe('as other people type it', () => {
  it.each(
    Object.entries({
      'double hashes': drawn(['  ', '##', 'SS', 'EE']),
      'double blocks and dots': drawn(['..', '██', 'S.', '.E']),
      'three a cell': drawn(['   ', '###', ' S ', ' E ']),
      'marks in brackets': drawn(['   ', 'XXX', '(S)', '(E)']),
      'bracket bricks': drawn(['  ', '[]', 'S ', 'E ']),
      'boxed cells': drawn(['[ ]', '[#]', '[S]', '[E]']),
      'emoji, and two spaces for floor': drawn(['  ', '⬛', '🐭', '🧀']),
      'emoji with spaces': drawn('⬜🟫🟢🔴', ' '),
      'Chinese characters': drawn(['路', '墙', 'S', 'E']),
      'full-width characters': drawn('\u3000＃ＳＥ'),
      'spaced walls with blank floor': drawn(' #SE', ' '),
      'widely spaced': drawn('.#SE', '  '),
      'indented double cells': each(rowsOf(['  ', '##', 'S ', 'E ']), (row) => `   ${row}`),
      'a title in capitals over double cells': `LEVEL ONE\n${drawn(['  ', '##', 'S ', 'E '])}`,
      'both cases of the wall': drawn(' XSE').replace(/X(.)X/g, 'x$1X'),
      'dots for walls': drawn(' .SE'),
      'noughts for walls': drawn(' OSE'),
      'zeros for walls, and spaces': drawn(' 0SE'),
      'eights for walls': drawn(' 8SE'),
      'plus signs and dashes': drawn('-+SE'),
      'bars for walls': drawn(' |SE'),
      'slashes for walls': drawn(' /SE'),
      'commas for floor': drawn(',#SE'),
      'W and P': drawn('PWSE'),
      'B for block, and F for free': drawn('FBSG'),
      'E for empty': drawn('EWSG'),
      'a frozen lake': drawn('FHSG'),
      'backticks for walls': drawn('.`SE'),
      Sokoban: drawn(' #@$'),
      'lines and corners as blocks': typed('+-----+ / |S|···| / |·|·|·| / |···|E| / +-----+'),
      words: drawn(['path', 'wall', 'start', 'end'], ' '),
      'words in columns': drawn(['open  ', 'WALL  ', 'Start ', 'Goal  ']),
      'German words': drawn(['Weg', 'Wand', 'S', 'Z'], ';'),
      'true and false': drawn(['FALSE', 'TRUE', 'S', 'E'], ','),
      'nines for walls': drawn('09SE', ' '),
      'an occupancy grid': drawn(['0', '100', 'S', 'G'], ','),
      'minus one for walls': drawn(['0', '-1', '2', '3'], ' '),
      'right-aligned numbers': drawn(['  0', '255', '  2', '  3'], ' '),
      'a comma after each row': each(rowsOf('0123', ', '), (row) => `${row},`),
      'a Markdown table': each(rowsOf(' #SE', ' | '), (row, at) => `| ${row} |${at ? '' : `\n${'|---'.repeat(7)}|`}`),
      'a ruled table': RULE + each(rowsOf(' #SE', ' | '), (row) => `| ${row} |\n${RULE.trim()}`),
      'a LaTeX matrix': `\\begin{bmatrix}\n${each(rowsOf('0123', ' & '), (row) => `${row} \\\\`)}\\end{bmatrix}\n`,
      'numbered rows and columns': `  0123456\n${each(rowsOf('.#SE'), (row, at) => `${at} ${row}`)}`,
      'numbered rows with colons': each(rowsOf(' #SE'), (row, at) => `${at + 1}: ${row}`),
      'a spaced board with its axes': `  A B C D E F G\n${each(rowsOf('.#SE', ' '), (row, at) => `${at + 1} ${row}`)}`,
      'a quotation in an e-mail': `Here it is:\n\n${each(rowsOf(' #SE'), (row) => `> ${row}`)}`,
      'a comment in a program': each(rowsOf(' #SE'), (row) => `// ${row}`),
      'a comment in Python': each(rowsOf(' XSE'), (row) => `# ${row}`),
      'a bulleted list': each(rowsOf('.#SE'), (row) => `- ${row}`),
      'a copy that begins at the first wall': each(rowsOf(' #SE'), (row, at) => (at ? '    ' : '') + row),
      'a legend below': `${drawn('abcd')}\nb = wall, a = path, c = start, d = end\n`,
      'a legend of lines': `Key:\n. = wall\n# = floor\n\n${drawn('#.SE')}`,
      'a legend that makes E the entrance': `E: entrance, X: exit\n${drawn(' #EX')}`,
      'constants above a list': `WALL = 0\nPATH = 1\nmaze = [\n${each(rowsOf('1023', ', '), (row) => `  [${row}],`)}]\n`,
      'a size with a cross': `5x7\n${drawn(' #SE')}`,
      'places by row and column': `${drawn(' #  ')}Start (row, col): 1, 1\nEnd (row, col): 3, 5\n`,
      'places in brackets': `${drawn(' #  ')}\n(1, 1)\n(3, 5)\n`,
      'a marked start and a stated goal': `${drawn('.#S.')}Goal: 5,3\n`,
      'strings with places': JSON.stringify({ maze: rowsOf(' #  '), start: [1, 1], end: [3, 5] }),
      'a YAML list': `maze:\n${each(rowsOf(' #SE'), (row) => `  - "${row}"`)}`,
      'rules above and below': `----------\n${drawn('.#SE')}----------\n`,
      'a legend beside it': each(rowsOf('#.SE'), (row, at) => row + (['   . = wall', '   # = path'][at] ?? '')),
      'named rows': each(rowsOf('0123', ' '), (row, at) => `Row ${at + 1}: ${row}`),
      'a string that opens on its first row': `maze = """${drawn(' #SE').trim()}"""\n`,
      'a string that opens with a backslash': `MAZE = '''\\\n${drawn(' #SE').trim()}'''\n`,
      'strings joined after an assignment': `String m = ${rowsOf('.#SE')
        .map((row) => `"${row}\\n"`)
        .join(' +\n  ')};\n`,
      'one line with slashes': `My maze:\n${rowsOf(' #SE').join(' / ')}\n`,
      'one line with semicolons': rowsOf('0123', ',').join(';'),
      'one line with bars': rowsOf('0123').join('|'),
      'one line with spaces': rowsOf('.#SE').join(' '),
      'one string with escaped line ends': `maze = "${rowsOf(' #SE').join('\\n')}\\n"`,
      'notes beside it': each(rowsOf('.#SE'), (row, at) => row + (at === 1 ? '   <- start here' : '')),
    }),
  )('%s', async (_, text) => expect(await readClearly(text)).toBe(MAZE))

  it.each(
    Object.entries({
      'gaps in double cells': drawn(['  ', '██', '  ', '  '], '', GAPS),
      'gaps in a list': `[${rowsOf('0100', ',', GAPS).map((row) => `[${row}]`)}]`,
      'letters outside the gaps': ` S\n${drawn(' #  ', '', GAPS)}     E\n`,
      'arrows outside the gaps': ` v\n${drawn(' #  ', '', GAPS)}     v\n`,
      'words outside the gaps': `Start\n${drawn(' #  ', '', GAPS)}    End\n`,
    }),
  )('%s', async (_, text) => expect(await readClearly(text)).toBe(GAPS))

  it('follows letters outside the gaps when the way in is at the bottom', async () => {
    expect(await readClearly(` E\n${drawn(' #  ', '', GAPS)}     S\n`)).toBe(
      GAPS.replace(/[23]/g, (digit) => `${5 - digit}`),
    )
  })
})

describe('a label outside a gap', () => {
  const BACKWARD = '11111 / 30001 / 11101 / 10002 / 11111'
  it.each([
    '·##### / E····# / ·###·# / ·#····S / ·#####',
    '········##### / Exit·<-·····# / ········###·# / ········#·····<-·Start / ········#####',
    '······##### / (end)·....# / ······###.# / ······#....·<--·start·here / ······#####',
    '···##### / <-·····# / ···###·# / ···#·····<- / ···#####',
    '··1·1·1·1·1 / E·0·0·0·0·1 / ··1·1·1·0·1 / ··1·0·0·0·0·S / ··1·1·1·1·1',
    ',X,X,X,X,X, / End,,,,,X, / ,X,X,X,,X, / ,X,,,,,Start / ,X,X,X,X,X,',
    '##### / ····# / ###·# / #·····<-·start / #####',
  ])('names that gap, and is no cell: %s', async (text) => expect(await readClearly(typed(text))).toBe(BACKWARD))

  it.each([
    ['Exit / ·^ / #·### / #···# / ###·# / ···^ / Entrance', '13111 / 10001 / 11121'],
    ['·E···S / #·###·# / #·····# / ###·###', '1311121 / 1000001 / 1110111'],
    ['··E / +··+--+ / |·····| / +--+··+ / ····S', '11111 / 13021 / 11111'],
    ['·##### / S··#·# / ·###··E / ·#####', '11111 / 20101 / 11103 / 11111'],
  ])('is followed in %s', async (text, digits) => expect(await readClearly(typed(text))).toBe(digits))

  it.each([
    ['B / #·### / #···# / ###·#', '“B” in line 1 is outside the border, but not at a gap.'],
    ['··##### / S·#···# / ··###·#·E / ··#####', '“S” in line 2 is outside the border, but not at a gap.'],
  ])('is asked about where it has only wall: %s', async (text, message) =>
    expect((await open(typed(text))).doubts[0].message).toContain(message),
  )

  it('is a cell when the second reading is chosen', async () =>
    expect(await readClearly(typed('S···· / ##·## / #···# / ##·## / ····E'), { reading: 2 })).toBe(
      '20000 / 11011 / 10001 / 11011 / 00003',
    ))

  it('is a cell where there is no border', async () =>
    expect(await readClearly(typed('·#·#· / S···· / ·#··# / ····E'))).toBe('01010 / 20000 / 01001 / 00003'))

  it('is asked about where it cannot be followed', async () =>
    expect((await open(typed('·E / ···___ / |·|···| / |___|·| / ·····S'))).doubts).toMatchObject([
      { remedy: 'reading' },
    ]))
})

it('keeps a last row that looks like the rule under a title', async () =>
  expect(await readClearly(typed('RRRRRRR / =RRRRRR / RRGRRSR / ======='), { walls: ['='] })).toBe(
    '0000000 / 1000000 / 0030020 / 1111111',
  ))

it('refuses a short row of a maze on one line', () =>
  expect(open('11111/12131/1011/10001/11111')).rejects.toThrow('Line 3 has 4 cells'))

it('takes no sign for a separator unless it stands between two cells', async () =>
  expect(await readClearly(typed(':S / :. / :. / :E'))).toBe('12 / 10 / 10 / 13'))

it.each([drawn('0123', '-'), drawn('0123', '.'), each(rowsOf('.#SE'), (row) => `# ${row}`)])(
  'asks where a column of a second floor may be something else: %j',
  async (text) => expect((await open(text)).doubts).toMatchObject([{ remedy: 'walls' }]),
)

it('keeps trimmed rows of floor that happen to be as many as double spacing would leave', async () => {
  expect(await readClearly('S #\n# #\n\n\n\n  #\n #E\n')).toBe('201 / 101 / 000 / 000 / 000 / 001 / 013')
})

it('leaves a maze with no solution as it is', async () => {
  const digits = '1111111 / 1210001 / 1010101 / 1010131 / 1111111'
  for (const symbols of [' #SE', '0123', '~?SE']) expect(await readClearly(drawn(symbols, '', digits))).toBe(digits)
})

it('reads corridors that are as tall as they are wide a character a cell', async () => {
  const text = typed('######## / ######## / ##S···## / ##····## / ####··## / ####·E## / ######## / ########')
  expect((await open(text)).mazes[0].cols).toBe(8)
})

it('names both of two close readings, and takes either when told', async () => {
  const text = typed('S·##·· / ····E·')
  expect((await open(typed('S·##·· / ··##·· / ····E·'))).doubts).toMatchObject([
    { message: 'It was read as 3 × 6 blocks, but could be 3 × 3 blocks.', remedy: 'reading' },
  ])
  expect(await readClearly(text.replace('\n', '\n  ##  \n'), { reading: 1 })).toBe('201100 / 001100 / 000030')
  expect(await readClearly(text.replace('\n', '\n  ##  \n'), { reading: 2 })).toBe('210 / 010 / 003')
})

it('never drops a line of the maze’s own symbols in silence', async () => {
  const { mazes, doubts } = await open(typed('####abc / #S···E# / #·###·# / #·····# / #######'))
  expect([mazes.map(digitsOf).length, doubts[0].message]).toEqual([1, 'Line 1, “####abc”, was left out of the maze.'])
})

it('asks which of two unknown words is the wall where the border is not whole', async () => {
  const rows = rowsOf(['WEG', 'ROCK', 'START', 'FINISH'], '|', '20000 / 11100 / 01000 / 01000 / 01000 / 01010 / 00030')
  expect((await open(rows.join('\n'))).doubts).toMatchObject([{ remedy: 'walls' }])
})
