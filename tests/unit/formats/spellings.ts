import type { Rng } from '@shared/base/rng'

/** Random mazes, and the ways in which people type them. A maze here is rows of 0 path, 1 wall, 2 start and 3 end. */

const pick = (rng: Rng, list) => list[rng.below(list.length)]
const transposed = (rows) => rows[0].map((_, col) => rows.map((row) => row[col]))

function perfect(rng: Rng, rows, cols) {
  const grid = Array.from({ length: rows }, () => Array(cols).fill(1))
  const visit = (row, col) => {
    grid[row][col] = 0
    for (const [, down, right] of [0, 1, 2, 3]
      .map((side) => [rng.below(99), [0, 1, 0, -1][side], [1, 0, -1, 0][side]])
      .sort()) {
      if (grid[row + 2 * down]?.[col + 2 * right] !== 1) continue
      grid[row + down][col + right] = 0
      visit(row + 2 * down, col + 2 * right)
    }
  }
  visit(0, 0)
  return grid
}

export function randomMaze(rng: Rng) {
  const isBordered = rng.below(2) > 0
  const [rows, cols] = [2 + rng.below(rng.below(4) ? 14 : 3), 2 + rng.below(rng.below(4) ? 14 : 3)]
  const kind = pick(rng, ['perfect', 'perfect', 'open areas', 'scattered'])
  let grid = perfect(rng, rows, cols)
  if (kind === 'scattered') grid = grid.map((row) => row.map(() => Number(rng.below(10) < 3)))
  for (let areas = kind === 'open areas' ? 2 : 0; areas > 0; areas--) {
    const [top, left] = [rng.below(rows), rng.below(cols)]
    for (const row of grid.slice(top, top + 3)) row.fill(0, left, left + 4)
  }
  // A few more walls often leave no solution.
  for (let more = rng.below(4) ? 0 : 2; more > 0; more--) grid[rng.below(rows)][rng.below(cols)] = 1
  if (isBordered) grid = [Array(cols + 2).fill(1), ...grid.map((row) => [1, ...row, 1]), Array(cols + 2).fill(1)]

  const ends = pick(rng, ['marked', 'marked', 'given', isBordered ? 'gaps' : 'marked'])
  const cells = grid.flatMap((line, row) => line.map((_, col) => [row, col]))
  const isFloor = ([row, col]) => grid[row]?.[col] === 0
  const leadsIn = ([row, col]) =>
    (row % (rows + 1) === 0 || col % (cols + 1) === 0) &&
    [
      [row - 1, col],
      [row + 1, col],
      [row, col - 1],
      [row, col + 1],
    ].some(isFloor)
  const places = cells.filter(ends === 'gaps' ? leadsIn : isFloor)
  const [start, end] = [pick(rng, places), pick(rng, places)]
  if (!start || Math.abs(start[0] - end[0]) + Math.abs(start[1] - end[1]) < (ends === 'gaps' ? 2 : 1))
    return randomMaze(rng)
  grid[start[0]][start[1]] = 2
  grid[end[0]][end[1]] = 3
  return { grid, ends, start, end, isBordered }
}

const SIGNS = [...'~?&$!^:/kqnrjuy456789▲♣§']
const WALLS = [...'####XXxx██▓■1*%@W+=H🧱⬛🌲']
const FLOORS = [...'      ....0O_-·░⬜']
const MARKS = ['SE', 'SE', 'SE', 'SG', 'SF', 'AB', '23', '🚩🏁', '🐭🧀']
const WORDS = [
  ['Wall', 'Wall', 'X', '#', 'Block', 'Rock', 'Tree', 'Mauer'],
  ['Path', 'Open', 'Floor', ' ', ' ', '.', 'Grass', 'Weg'],
  ['Start End', 'Start Finish', 'Start Goal', 'Entrance Exit', 'In Out', 'S E'],
]

export function randomSpelling(rng: Rng) {
  const kind = pick(rng, ['characters', 'characters', 'characters', 'digits', 'words'])
  // One symbol in five is one that means nothing to anyone.
  const any = (usual) => pick(rng, rng.below(5) ? usual : SIGNS)
  const inCase = pick(rng, [String, String, (text) => text.toLowerCase(), (text) => text.toUpperCase()])
  const makers = {
    digits: () => [...'0123'],
    characters: () => [any(FLOORS), any(WALLS), ...pick(rng, MARKS)],
    words: () => [pick(rng, WORDS[1]), pick(rng, WORDS[0]), ...pick(rng, WORDS[2]).split(' ')],
  }
  const symbols = makers[kind]().map((symbol) => inCase(symbol))
  const separator = pick(rng, [
    ...(kind === 'words' ? [] : ['', '', '', '', '']),
    ' ',
    ' ',
    ',',
    ', ',
    ';',
    '\t',
    '|',
    ' | ',
  ])
  const width = kind === 'characters' && separator.length < 2 ? pick(rng, [1, 1, 1, 2, 2, 3]) : 1
  const fill = pick(rng, ['repeated', 'repeated', 'repeated but for marks', 'padded', 'centred'])
  const cells = symbols.map((symbol, digit) =>
    fill === 'repeated' || (fill === 'repeated but for marks' && digit < 2)
      ? symbol.repeat(width)
      : fill === 'centred' && width === 3
        ? ` ${symbol} `
        : symbol + ' '.repeat(width - 1),
  )
  return { symbols, cells, separator, width, isTrimmed: rng.below(2) > 0 }
}

export function spell({ grid, ends, start, end }, { cells, separator, isTrimmed }) {
  const lines = grid.map((row) => row.map((digit) => cells[digit > 1 && ends !== 'marked' ? 0 : digit]).join(separator))
  const given = ends === 'given' ? [`Start: ${start.toReversed()}`, `End: ${end.toReversed()}`] : []
  return `${[...lines.map((line) => (isTrimmed ? line.trimEnd() : line)), ...given].join('\n')}\n`
}

/** Whether the text no longer tells this maze from another, to anyone. */
export function losesInformation({ grid, ends }, { symbols, cells, separator, width, isTrimmed }) {
  const shown = grid.map((row) => row.map((digit) => (digit > 1 && ends !== 'marked' ? 0 : digit)))
  const count = (digit) => shown.flat().filter((other) => other === digit).length
  const isBlank = symbols[0] === ' '
  const isEmoji = (symbol) => /\p{Emoji_Presentation}/u.test(symbol)
  const isSpaced = separator === ' ' || (width > 1 && separator === '')
  const edges = [shown, shown.toReversed(), transposed(shown), transposed(shown).toReversed()]
  const isMostlyInk = (line) => line.filter((digit) => digit === 0).length <= Math.max(1, line.length / 4)
  const isDoubled = (rows, times) =>
    rows.every((row) => row.every((digit, col) => (digit === 1) === (row[col - (col % times)] === 1)))
  return [
    // Two roles share a symbol, or a symbol is the separator, or digits run together as another number.
    new Set(symbols.map((symbol) => symbol.toLowerCase())).size < 4,
    width > 1 && separator !== '' && symbols.some((symbol) => /\d/.test(symbol)),
    // With hardly any wall or floor, nothing shows which is which, or how wide a cell is.
    count(0) < 2 || count(1) < 2,
    isSpaced &&
      (isBlank || width > 1) &&
      [...new Set(shown.map((row) => row.join('')))].flatMap((row) => row.match(/0(?=1)|1(?=0)/g) ?? []).length < 3,
    // Blank cells between spaces are told only by their columns, which need cells of one width.
    isBlank && separator === ' ' && new Set(cells.map((cell) => (isEmoji(cell) ? 'emoji' : cell.length))).size > 1,
    isSpaced && (isBlank || width > 1) && new Set(symbols.map(isEmoji)).size > 1,
    // A blank edge is lost to trimming, and beside a wall it is a margin.
    isBlank &&
      edges.some(
        (lines) =>
          !lines[0].some(Boolean) && (isTrimmed || isMostlyInk(lines.find((line) => line.some(Boolean)) ?? [])),
      ),
    // Walls in every other column, among blanks, are just what cells with spaces between them look like.
    isBlank &&
      width === 1 &&
      separator === '' &&
      [0, 1].some((odd) => shown.every((row) => row.every((digit, col) => digit !== 1 || col % 2 === odd))),
    // Columns that come in pairs are just what cells of two characters look like, and rows that do too, wide corridors.
    width === 1 && separator === '' && [2, 3, 4].some((times) => isDoubled(shown, times)),
    width > 1 && isDoubled(transposed(shown), width),
  ].some(Boolean)
}
