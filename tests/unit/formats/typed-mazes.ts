/** Ordinary ways to type a maze, with what a person would read. ` / ` ends a line, and `·` is a space. */

export const typed = (text: string) => `${text.replaceAll(/ \/(?= |$) ?/g, '\n').replaceAll('·', ' ')}\n`

/** The text, its rows and columns, and the steps of its solution. */
export const SAMPLES: [text: string, rows: number, cols: number, steps: number][] = [
  ['xxxxx / xSxEx / x·x·x / x···x / xxxxx', 5, 5, 6],
  ['xxxxxxx / ······x / x·xxx·x / x·x···· / xxxxxxx', 5, 7, 8],
  ['S·# / ··· / #·E', 3, 3, 4],
  ['##### / ····· / #####', 3, 5, 4],
  ['▓▓▓▓▓▓▓▓▓▓ / ▓▓S·▓▓E·▓▓ / ▓▓··▓▓··▓▓ / ▓▓······▓▓ / ▓▓▓▓▓▓▓▓▓▓', 5, 5, 6],
  ['X,X,X,X,X / X,Start,X,Finish,X / X,,X,,X / X,,,,X / X,X,X,X,X', 5, 5, 6],
  ['1·0·1·1·1 / 1·0·0·0·1 / 1·1·1·0·1 / 1·0·0·0·1 / 1·0·1·1·1', 5, 5, 8],
  ['953 / ad2 / c56 /  / (0,·0) / (2,·2)', 3, 3, 4],
]

/** 2 is the wall. From 1,1 to 4,1 is 9 steps. */
export const TWOS = typed('2,2,2,2,2,2 / 2,1,1,1,1,2 / 2,1,1,1,1,2 / 2,2,2,2,1,2 / 2,1,1,1,1,2 / 2,2,2,2,2,2')

export const GOAL_IN_A_CORNER = typed(
  [
    'o---o---o---o---o',
    '|·····G···G···G·|',
    'o···o···o···o···o',
    '|···|·G···G···G·|',
    'o···o---o---o---o',
    '|···············|',
    'o···o---o---o···o',
    '|·S·|···········|',
    'o---o---o---o---o',
  ].join(' / '),
)
