import { describe, expect, it } from 'vitest'
import { digitsOf, open, readClearly, RESAVES } from './support'

const MAZE = '20103 / 10001'
const BIGGER = '11111 / 20101 / 10003 / 11111'

const FORMS = {
  spaced: '2 0 1 0 3\n1 0 0 0 1\n',
  packed: '20103\n10001\n',
  commas: '2,0,1,0,3\n1,0,0,0,1\n',
  semicolons: '2;0;1;0;3\n1;0;0;0;1\n',
  tabs: '2\t0\t1\t0\t3\n1\t0\t0\t0\t1\n',
  'quoted fields': '"2","0","1","0","3"\n"1", "0", "0", "0", "1"\n',
  'decimal commas': '2,0;0,0;1,0;0,0;3,0\n1,0;0,0;0,0;0,0;1,0\n',
  'empty rows and columns': ',,,,,,\n,2,0,1,0,3,\n,,,,,,\n,1,0,0,0,1,\n,,,,,,\n',
  'a separator line': 'sep=;\n2;0;1;0;3\n1;0;0;0;1\n',
  'pandas CSV': ',0,1,2,3,4\n0,2,0,1,0,3\n1,1,0,0,0,1\n',
  'pandas CSV without its index': '0,1,2,3,4\n2,0,1,0,3\n1,0,0,0,1\n',
  'a printed data frame': '   0  1  2  3  4\n0  2  0  1  0  3\n1  1  0  0  0  1\n',
  'R CSV': '"","V1","V2","V3","V4","V5"\n"1",2,0,1,0,3\n"2",1,0,0,0,1\n',
  'lettered columns': 'A,B,C,D,E\n2,0,1,0,3\n1,0,0,0,1\n',
  'named rows and columns': 'row,col1,col2,col3,col4,col5\nrow1,2,0,1,0,3\nrow2,1,0,0,0,1\n',
  'named rows': 'Row 1,2,0,1,0,3\nRow 2,1,0,0,0,1\n',
  savetxt: ['2 0 1 0 3', '1 0 0 0 1', ''].join('\n').replace(/\d/g, '$&.000000000000000000e+00'),
  letters: 'S,0,1,0,F\n1,0,0,0,1\n',
  'a size line': '2 5\n2 0 1 0 3\n1 0 0 0 1\n',
  'a size line over packed digits': '5 2\n20103\n10001\n',
  'size, start and end lines': '5 2\n0 0\n4 0\n0 0 1 0 0\n1 0 0 0 1\n',
  'a size above, and a start and an end below': '2 5\n0 0 1 0 0\n1 0 0 0 1\n0 0\n0 4\n',
  'Start and End lines': '0 0 1 0 0\n1 0 0 0 1\nStart: 0,0\nEnd: 4,0\n',
  JSON: '[[2,0,1,0,3],[1,0,0,0,1]]\n',
  'indented JSON': `${JSON.stringify(
    [
      [2, 0, 1, 0, 3],
      [1, 0, 0, 0, 1],
    ],
    null,
    2,
  )}\n`,
  'JSON strings': '[["2","0","1","0","3"],["1","0","0","0","1"]]\n',
  'a JSON object': '{"name": "a [b]", "grid": [[0,0,1,0,0],[1,0,0,0,1]], "start": [0,0], "end": [0,4]}\n',
  'named axes': '{"grid": [[0,0,1,0,0],[1,0,0,0,1]], "start": {"x": 0, "y": 0}, "goal": {"x": 4, "y": 0}}\n',
  'a list of strings': '["20103", "10001"]\n',
  'printed NumPy': '[[2. 0. 1. 0. 3.]\n [1. 0. 0. 0. 1.]]\n',
  'NumPy’s repr': 'array([[2, 0, 1,\n  0, 3],\n       [1, 0, 0, 0, 1]], dtype=int8)\n',
  'printed rows': '[2, 0, 1, 0, 3]\n[1, 0, 0, 0, 1]\n',
  Python: `import numpy as np\n# it's 2 x 5 [easy]\nmoves = [(0, 1), (1, 0), (0, -1)]\nmaze1 = np.array([\n  [2, 0, 1, 0, 3],  # row 0\n  [1, 0, 0, 0, 1],\n])\nprint(maze1[0][1])\n`,
  tuples: 'MAZE = ((2, 0, 1, 0, 3), (1, 0, 0, 0, 1))\n',
  C: '#define W 5\n/* 1 = wall */\nstatic const int maze[2][W] = {\n  {2,0,1,0,3}, // top\n  {1,0,0,0,1}\n};\n',
  'flat C': 'int maze[10] = {\n  2,0,1,0,3,\n  1,0,0,0,1\n};\n',
  Java: 'class A {\n  int[][] maze = new int[][] { new int[] {2,0,1,0,3}, new int[] {1,0,0,0,1} };\n}\n',
  'Java characters': "char[][] m = {{'S',' ','#',' ','E'},\n{'#',' ',' ',' ','#'}};\n",
  MATLAB: 'maze = [2 0 1 0 3; 1 0 0 0 1];\n',
  'a legend that makes 1 the path': '// 1 = path, 0 = wall\nint m[2][5] = {{2,1,0,1,3},{0,1,1,1,0}};\n',
}

describe.each(Object.entries(FORMS))('%s', (_, text) => {
  it('is read, with rows and columns the right way round', async () => expect(await readClearly(text)).toBe(MAZE))
  it('is the same however it is saved', async () => {
    for (const [how, resave] of Object.entries(RESAVES)) {
      expect(await readClearly(resave(text)).catch(String), how).toBe(MAZE)
    }
  })
})

describe('several mazes', () => {
  const all = async (text) => (await open(text)).mazes.map(digitsOf)
  it('are parted by a blank line', async () =>
    expect(await all('2 0\n1 3\n\n3 0 0\n1 1 2')).toEqual(['20 / 13', '300 / 112']))
  it('may have titles', async () => expect(await all('Maze 1\n2 0 0\n1 1 3\n\nMaze 2\n3 0 0\n1 1 2')).toHaveLength(2))
  it('are not parted beside a single row', async () => expect(await all('0 0\n\n1 0\n0 0')).toEqual(['00 / 10 / 00']))
  it('are not parted between the start and the end', async () =>
    expect(await all('11111\n20101\n\n10003\n11111')).toEqual([BIGGER]))
})

it('takes two gaps in the border for the start and the end, and leaves three alone', async () => {
  expect(await readClearly('1 0 1\n1 0 1\n1 0 1')).toBe('121 / 101 / 131')
  expect(await readClearly('1 0 1 1\n0 0 0 1\n1 0 0 1\n1 0 1 1')).toBe('1011 / 0001 / 1001 / 1011')
})

it('does not take a matrix that is six wide for a list of micromouse cells', async () => {
  const digits = '300011 / 001012 / 000111 / 111010 / 100000 / 011001 / 101030'
  expect(await readClearly(digits.replaceAll(' / ', '\n').replace(/\d/g, '$& '))).toBe(digits)
})

it('reads empty fields as floor where only the walls are filled in', async () => {
  expect(await readClearly('X,X,X,X,X\nS,,X,,X\nX,,,,E\nX,X,X,X,X')).toBe(BIGGER)
})

it('takes a drawn solution for floor', async () =>
  expect(await readClearly('2 4 1 4 3\n1 4 4 4 1\n0 0 0 0 0')).toBe(`${MAZE} / 00000`))

it.each([
  ['', 'It is empty.'],
  [' \n\n', 'It is empty.'],
  ['2 0 1\n1 0\n0 0 3', 'Line 2 has 2 cells, but the other rows have 3.'],
  ['1 0\n2 0 1\n0 0 3\n0 0 0', 'Line 1 has 2 cells'],
  ['201\n10\n003', 'Line 2 has 2 cells'],
  ['[[2,0,1],\n[1,0],\n[0,0,3]]', 'Line 2 has 2 cells'],
  ['[[2,0,1],\n[1,0,3],\n[0,', 'Line 1 opens a list that is never closed'],
  ['NaN,0,1\n2,0,3', 'Line 1 has “nan”'],
  ['2,0,3\n0,0.5,1', 'Line 2 has “0.5”'],
  ['2,0,3\n0,,1', 'Line 2 has nothing in column 2.'],
  ['about 1,0,1\n2,0,3\n0,0,0', 'Line 1 has “about 1”'],
  ['2,0,1\nnot a row\n0,0,3', 'Line 2 is not a row'],
  ['[[1 1 ... 1 1]\n [1 0 ... 0 1]]', 'Line 1 has “...”'],
  ['name,age\nAnn,31\nBob,45\n', /maze/],
  ['12,40,7\n33,18,95\n61,27,54\n', /maze/],
  ['{"name": "app", "files": ["out", "docs"], "port": 80}', /maze/],
  ['[]', /maze/],
])('refuses %j', (text, cause) => expect(open(text)).rejects.toThrow(cause))

describe('a guess', () => {
  const INSIDE_OUT = '00000\n01110\n00010\n01110\n00000'
  it.each([
    [INSIDE_OUT, 'invert', { invert: true }, '11111 / 10001 / 11101 / 10001 / 11111'],
    ['2 0 1\n0 0 9', 'endpoints', { start: [0, 0], end: [1, 2] }, '201 / 003'],
    ['2 0 7\n0 1 3', 'walls', { walls: ['1', '7'] }, '201 / 013'],
    ['0,1,2,3\n1,0,0,1\n0,0,1,1', 'labels', { labels: true }, '1001 / 0011'],
    ['[[true,false],[false,false]]', 'walls', { walls: ['true'] }, '10 / 00'],
    [
      'maze = [[0,0,0],[0,1,0],[0,0,0]]\nstart = (0, 1)\nend = (2, 2)',
      'endpoints',
      { start: [1, 0], end: [2, 2] },
      '000 / 210 / 003',
    ],
  ])('at %j is owned up to, and an option settles it', async (text, remedy, options, digits) => {
    expect((await open(text)).doubts.map((doubt) => doubt.remedy)).toEqual([remedy])
    expect(await readClearly(text, options)).toBe(digits)
  })
})

it.each([
  [{ start: [0, 1] }, 'The start, 0,1, is not on the floor'],
  [{ end: [5, 0] }, 'The end, 5,0, is outside the maze'],
  [{ start: [1, 2] }, 'cannot be the same cell'],
])('refuses the endpoints %j', (options, cause) => expect(open('0 1 0\n0 0 3', options)).rejects.toThrow(cause))

it.each([
  ['{{1,0,0,0},{1,1,0,1},{0,1,0,0},{1,1,1,1}}', ['invert']],
  ['1 1 0\n0 1 0\n0 1 1', ['invert']],
  ['1 0 0 0\n0 0 1 0\n0 1 0 0\n0 0 0 1', []],
  ['1 1 1 1\n1 0 0 1\n1 1 1 1', []],
  ['1 1 2\n0 1 0\n3 1 1', []],
])('asks whether 1 is the path only where the 1s lead from corner to corner: %s', async (text, remedies) => {
  expect((await open(text)).doubts.map(({ remedy }) => remedy)).toEqual(remedies)
})

it('says which of the places that a file names is not on the floor', async () => {
  const { doubts } = await open('maze = [[0,0,0],[1,1,0],[0,0,0]]\nstart = (0, 0)\ngoal = (5, 5)')
  expect(doubts[0].message).toBe('The end that it names, 5,5, is in a wall or outside the maze.')
})
