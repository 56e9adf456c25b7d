/** What the symbols of typed mazes usually mean. */

const setOf = (characters: string, ...words: string[]): Set<string> => new Set([...characters, ...words])

const SURE_WALLS = setOf('#█▓■▇▉▊▀▄▌▐◼⬛🧱', 'wall')
const SURE_FLOORS = setOf(' .0·⬜□◻░', 'path', 'open', 'floor', 'empty')
/** Walls, unless something surer is there. */
const LIKELY_WALLS = setOf('1Xx*%@Ww+|=H▒🟫🟥🟦🌲🌳')
/** Floor, unless they make the border. */
const LIKELY_FLOORS = setOf('Oo_-cp,')

/** A side or a rim is a border when this much of it is wall. */
export const BORDER_SHARE = 0.75

export const isBoxDrawing = (symbol: string): boolean => symbol >= '─' && symbol <= '╿'
export const isSureWall = (symbol: string): boolean => SURE_WALLS.has(symbol) || isBoxDrawing(symbol)
export const isSureFloor = (symbol: string): boolean => SURE_FLOORS.has(symbol)
export const isLikelyWall = (symbol: string): boolean => LIKELY_WALLS.has(symbol)
export const isLikelyFloor = (symbol: string): boolean => LIKELY_FLOORS.has(symbol)
export const isArrow = (symbol: string): boolean => /^[<>^v←-⇿▲▶►▼◀◄➔-➾⬅-⬇]$/.test(symbol)

/** The likeliest first. Letters count in either case. */
export const START_SYMBOLS = [...'2sa🚩🟢🐭🐁🏃pi@mo', 'start']
export const END_SYMBOLS = [...'3egfb🏁🔴🧀🎯🏆tdx$z', 'end', 'goal', 'exit', 'finish']
/** These may mark several cells. */
export const PLURAL_ENDS = setOf('3egf🏁')

export const isMark = (symbol: string): boolean =>
  START_SYMBOLS.includes(symbol.toLowerCase()) || END_SYMBOLS.includes(symbol.toLowerCase())

const WALL_WORDS = 'wall|block|obstacle|barrier'
const FLOOR_WORDS = 'path|open|free|floor|passage|passable|walkable|empty|corridor'

/** The digit that a comment such as `1 = path` or `WALL = 0` gives to walls. */
export function wallDigitIn(notes: string): '0' | '1' | null {
  const words = `(?:(?<wall>${WALL_WORDS})|${FLOOR_WORDS})`
  const link = `(?: ?(?:=|:|-|->|=>|→) ?| (?:is|are|means?|for|represents?|indicates?|denotes?|marks?) )(?:an? |the )?`
  const match =
    new RegExp(`(?<![\\w.,])(?<digit>[01])(?:'?s|['"])?${link}${words}`, 'i').exec(notes) ??
    new RegExp(`\\b${words}s?"? ?(?:=|:|is|are) ?(?<digit>[01])(?![\\w.])`, 'i').exec(notes)
  if (!match?.groups) return null
  return Boolean(match.groups.wall) === (match.groups.digit === '1') ? '1' : '0'
}
