/** What the symbols of typed mazes usually mean. */

const symbols = (characters: string, words = ''): string[] => [...characters, ...(words.match(/\S+/g) ?? [])]

/** A leaning of this much either way is one that nobody would question. */
export const SURE = 6
const LEANINGS = new Map(
  (
    [
      [SURE, symbols('#█▓■▇▉▊▀▄▌▐◼🧱', 'wall block blocked obstacle [] hedge brick')],
      [5, symbols('XxWw')],
      [2, symbols('1⬛*%@+|=H▒●🟫🟥🟦🌲🌳')],
      [-2, symbols('0Oo_-cpP,░○')],
      [-5, symbols('⬜')],
      [-9, symbols(' .·□◻', 'path open floor empty free space')],
    ] as const
  ).flatMap(([leaning, names]) => names.map((name) => [name, leaning] as const)),
)

export const isBoxDrawing = (symbol: string): boolean => symbol >= '─' && symbol <= '╿'
/** As the inside of a character class. */
export const ARROWS = '<>^v←-⇿▲▶►▼◀◄➔-➾⬅-⬇'
const ARROW = new RegExp(`^[${ARROWS}]$`)
export const isArrow = (symbol: string): boolean => ARROW.test(symbol)

/** How strongly a symbol suggests a wall, or below 0 a floor, on the scale of `rank.ts`. */
export const leaningOf = (symbol: string): number => (isBoxDrawing(symbol) ? SURE : (LEANINGS.get(symbol) ?? 0))

/** The likeliest first. Letters count in either case. */
const STARTS = symbols('2sa🚩🟢🐭🐁🏃pi@mo', 'start begin entry entrance in')
const ENDS = symbols('3egfb🏁🔴🧀🎯🏆tdx$z', 'end goal exit finish target out')
/** These may mark several cells. */
const PLURAL_ENDS = symbols('3egf🏁', 'end goal exit finish')

export const isStart = (symbol: string): boolean => STARTS.includes(symbol.toLowerCase())
export const isMark = (symbol: string): boolean => isStart(symbol) || ENDS.includes(symbol.toLowerCase())

export function findMarks<Mark extends { name: string; count: number }>(
  candidates: Mark[],
): { start?: Mark; end?: Mark } {
  const find = (names: string[], fits: (mark: Mark) => boolean): Mark | undefined =>
    names.flatMap((name) => candidates.filter((mark) => mark.name.toLowerCase() === name && fits(mark)))[0]
  const start = find(STARTS, ({ count }) => count === 1)
  // Pac-Man's goal is the last dot.
  const ends = start?.name === 'P' ? [...ENDS, '.'] : ENDS
  return { start, end: find(ends, ({ name, count }) => count === 1 || PLURAL_ENDS.includes(name.toLowerCase())) }
}

const ROLE_WORDS = {
  wall: 'wall|block(?:ed)?|obstacle|barrier',
  floor: 'path|open|free|floor|passage|passable|walkable|empty|corridor',
  start: 'start|entry|entrance',
  end: 'end|exit|goal|finish',
}
export type Role = keyof typeof ROLE_WORDS

const ROLE = `(?:${Object.entries(ROLE_WORDS)
  .map(([role, words]) => `(?<${role}>${words})`)
  .join('|')})s?\\b`
const SYMBOL = `['"“]?(?<symbol>-?\\d+|true|false|[^\\s'"][\\udc00-\\udfff]?|(?<=['"]) )['"”]?`
const LINK = `(?: {0,9}(?:=>?|:|->|→) {0,9}| (?:[-–]|is|are|means?|for|represents?|indicates?|denotes?|marks?) )`
/** With the flags `i` and `u` together, these would take milliseconds to compile. */
const LEGENDS = [
  new RegExp(`(?<=^|[\\s(,;])${SYMBOL}(?:'?s)?(?:${LINK}|(?<=\\d)(?:-| (?=\\w+(?:,|$))))(?:an? |the )?${ROLE}`, 'gim'),
  new RegExp(`\\b${ROLE}"?${LINK}${SYMBOL}(?![\\w.]|[ ,;]+\\d|${LINK})`, 'gim'),
]

/** What notes such as `1 = path` or `WALL = 'x'` say of the symbols. */
export function legendIn(notes: string): Map<string, Role> {
  const legend = new Map<string, Role>()
  for (const { groups = {} } of notes ? LEGENDS.flatMap((pattern) => [...notes.matchAll(pattern)]) : []) {
    const role = (Object.keys(ROLE_WORDS) as Role[]).find((name) => groups[name]) ?? 'floor'
    legend.getOrInsert(groups.symbol.length > 2 ? groups.symbol.toLowerCase() : groups.symbol, role)
  }
  return legend
}
