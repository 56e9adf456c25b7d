import type { MarkStyle } from '../maze/look'

/**
 * One part of an emblem, in a box from -50 to 50. `outline` is SVG path data, with M, L, C, A and Z.
 * A colour of 'mark' is the look's colour for the start or the end.
 */
interface Part {
  outline: string
  fill?: string
  line?: [colour: string, width: number]
}
export type Emblem = Part[]

const INK = '#222222'
const oval = (x: number, y: number, rx: number, ry: number): string =>
  `M ${x + rx} ${y} A ${rx} ${ry} 0 0 1 ${x - rx} ${y} A ${rx} ${ry} 0 0 1 ${x + rx} ${y} Z`
const solid = (outline: string, fill = INK): Part => ({ outline, fill })
const line = (outline: string, width = 3.5): Part => ({ outline, line: [INK, width] })
/** Every tint has a dark edge, so that it reads in black and white. */
const tinted = (outline: string, fill: string): Part => ({ ...line(outline), fill })
const letter = (outline: string): Emblem => [{ outline, line: ['mark', 14] }]

/** It points along the x axis. */
export const ARROW: Emblem = [solid('M -50 -9 L 2 -9 L 2 -29 L 50 0 L 2 29 L 2 9 L -50 9 Z', 'mark')]
export const ARROW_HALF_WIDTH = 0.29
export const DOT: Emblem = [solid(oval(0, 0, 36, 36), 'mark')]
export const STAR: Emblem = [
  solid('M 0 -48 L 14 -16 L 48 -13 L 22 10 L 30 43 L 0 26 L -30 43 L -22 10 L -48 -13 L -14 -16 Z', 'mark'),
]

const LETTER_S = letter('M 20 -24 C 12 -40 -22 -38 -21 -17 C -20 2 22 -3 22 17 C 22 39 -14 40 -22 23')
const LETTER_E = letter('M 20 -33 L -18 -33 L -18 33 L 20 33 M -18 0 L 15 0')
const LETTER_A = letter('M -27 33 L 0 -34 L 27 33 M -18 14 L 18 14')
const LETTER_B = letter('M -19 -2 L 2 -2 C 25 -2 25 -33 2 -33 L -19 -33 L -19 33 L 4 33 C 30 33 30 -2 4 -2')

const MOUSE: Emblem = [
  tinted(`${oval(-27, -22, 20, 20)} ${oval(27, -22, 20, 20)}`, '#d9d9de'),
  solid(`${oval(-27, -21, 11, 11)} ${oval(27, -21, 11, 11)}`, '#f7b6c2'),
  tinted('M 0 -22 C 20 -22 31 -8 30 6 C 29 22 10 41 0 41 C -10 41 -29 22 -30 6 C -31 -8 -20 -22 0 -22 Z', '#e9e9ed'),
  solid(`${oval(-12, 5, 4.2, 5.2)} ${oval(12, 5, 4.2, 5.2)} ${oval(0, 32, 6.5, 5.5)}`),
  line('M -13 24 L -42 19 M -12 29 L -40 35 M 13 24 L 42 19 M 12 29 L 40 35', 2.5),
]
const CHEESE: Emblem = [
  tinted('M -46 0 L 14 -36 C 30 -33 42 -22 46 -10 Z', '#ffe999'),
  tinted('M -46 0 L 46 -10 L 46 28 L -46 38 L -46 26 C -36 24 -36 12 -46 13 Z', '#ffd24d'),
  {
    outline: `${oval(-19, 17, 7, 7)} ${oval(7, 7, 5, 5)} ${oval(27, 16, 7.5, 7.5)} ${oval(12, -19, 7, 3.5)}`,
    fill: '#e0a312',
    line: [INK, 2.5],
  },
]
const BEE: Emblem = [
  tinted('M 0 -8 C -34 -22 -26 -48 -10 -44 C 2 -41 4 -24 0 -8 Z', '#e3f2fd'),
  tinted('M 0 -8 C -2 -34 12 -46 21 -38 C 29 -30 18 -16 0 -8 Z', '#e3f2fd'),
  solid('M -34 6 L -49 13 L -34 20 Z'),
  tinted(oval(3, 13, 39, 26), '#ffd24d'),
  solid('M -24 -6 L -14 -10 C -19 4 -19 22 -14 36 L -24 32 C -28 20 -28 6 -24 -6 Z'),
  solid(
    `M -2 -13 L 9 -13 C 4 4 4 22 9 39 L -2 39 C -7 22 -7 4 -2 -13 Z ${oval(26, 7, 3.8, 4.6)} ${oval(44, -22, 3.8, 3.8)}`,
  ),
  line('M 22 19 C 25 24 31 24 34 19 M 29 -6 C 31 -15 36 -21 43 -22', 2.8),
]
const FLOWER: Emblem = [
  line('M 0 10 L 0 47', 4),
  tinted('M 0 45 C 4 31 18 27 30 29 C 26 42 13 47 0 45 Z', '#a5d6a7'),
  tinted(
    'M -8 -24 C -20 -54 20 -54 8 -24 C 33 -45 45 -7 13 -9 C 40 8 8 32 0 1 C -8 32 -40 8 -13 -9 C -45 -7 -33 -45 -8 -24 Z',
    '#f9c0d4',
  ),
  tinted(oval(0, -13, 10, 10), '#ffd24d'),
]
const ROCKET: Emblem = [
  tinted('M -9 24 C -11 35 -5 41 0 47 C 5 41 11 35 9 24 Z', '#ffc14d'),
  tinted('M -16 -2 C -29 6 -33 20 -31 33 L -12 22 Z M 16 -2 C 29 6 33 20 31 33 L 12 22 Z', '#ef6c60'),
  tinted('M 0 -47 C 22 -30 22 2 13 25 L -13 25 C -22 2 -22 -30 0 -47 Z', '#f4f5f7'),
  tinted('M 0 -47 C 7 -42 11 -35 14 -28 L -14 -28 C -11 -35 -7 -42 0 -47 Z', '#ef6c60'),
  tinted(oval(0, -7, 8.5, 8.5), '#9fd4f7'),
]
const PLANET: Emblem = [
  line('M -26 -1 C -44 9 -50 18 -46 22 M 19 -18 C 36 -23 46 -22 47 -17', 4.5),
  tinted(oval(0, 0, 28, 28), '#ffcf8a'),
  solid(`${oval(-9, -13, 5, 4)} ${oval(8, -6, 3, 2.6)}`, '#dd9a45'),
  line('M -46 22 C -40 28 -18 23 5 13 C 28 3 49 -10 47 -17', 4.5),
  solid(`${oval(-34, -32, 3, 3)} ${oval(36, 30, 3, 3)} ${oval(28, -40, 2.2, 2.2)}`),
]

/** For the start and the end. Plain arrows have none. */
export const EMBLEMS: Record<MarkStyle, [Emblem, Emblem] | null> = {
  arrows: null,
  letters: [LETTER_S, LETTER_E],
  'a-to-b': [LETTER_A, LETTER_B],
  mouse: [MOUSE, CHEESE],
  bee: [BEE, FLOWER],
  rocket: [ROCKET, PLANET],
}
