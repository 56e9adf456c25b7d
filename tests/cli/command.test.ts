import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { decode } from 'fast-png'
import { afterEach, beforeEach, describe, expect, it } from 'vitest'
import { generate } from '@shared/generate/generate'
import { gridOf } from '@shared/maze/grid-of'
import { solve } from '@shared/solve/solve'
import { engines, version } from '../../package.json'
import { COMMAND } from './build-command'

const SHARED = resolve('../shared/mazes')
const TUTORIAL = '[[2,0,1,0,0],[1,0,1,0,1],[0,0,0,0,1],[1,1,0,1,1],[0,0,0,0,3]]'

let folder: string
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'mazewright-'))))
afterEach(() => rmSync(folder, { recursive: true }))

function run(words: string | string[], input?: string) {
  const args = typeof words === 'string' ? words.split(' ') : words
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    cwd: folder,
    input,
    encoding: 'utf8',
    maxBuffer: 1e9,
  })
  return { status, stdout, stderr }
}
const json = (words, input?) =>
  run(words, input)
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line))
const contents = (name) => readFileSync(join(folder, name), 'latin1')

it('makes the same mazes in its threads as one thread does', { tags: 'long' }, () => {
  const expected = generate({ seed: 4, level: 'medium', count: 30 }, { progress() {} })
  expect(run('generate --seed 4 --difficulty medium --count 30 -o set.maze')).toMatchObject({ status: 0, stderr: '' })
  const routes = expected.map((maze) =>
    [...solve({ maze, solver: 'shortest' }).route!].map((cell) => gridOf(maze).positionOf(cell)),
  )
  expect(json('solve set.maze --json').map(({ route }) => route)).toEqual(routes)
})

it('has help with examples, and a version', () => {
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:'), stderr: '' })
  expect(run('generate --help').stdout).toContain('--difficulty')
  expect(run('--version').stdout).toBe(`${version}\n`)
})

it.skipIf(process.platform === 'win32')('runs every example in its manual', { tags: 'long' }, () => {
  const [, examples] = /```sh\n([^`]*)/.exec(readFileSync('docs/command-line.md', 'utf8'))!
  const script = `set -eo pipefail; mazewright() { "${process.execPath}" "${COMMAND}" "$@"; }\n${examples}`
  expect(spawnSync('bash', ['-c', script], { cwd: folder, encoding: 'utf8' })).toMatchObject({ status: 0 })
  expect(contents('book.pdf')).toMatch(/^%PDF[^]*\/MediaBox \[0 0 612 792\]/)
})

describe('figures', () => {
  const outlineOf = (...flags: string[]) =>
    JSON.parse(run(['generate', '--difficulty', 'easy', '--to', 'maze', ...flags]).stdout).mazes[0].recipe.outline

  it('are asked for by name, by emoji or as words', { tags: 'long' }, () => {
    expect(outlineOf('--outline', 'fire-truck')).toBe('fire engine')
    expect(outlineOf('--outline', '🦚')).toBe('🦚')
    expect(outlineOf('--text', 'Anna Sofía')).toBe('Anna Sofía')
  })

  it('are listed and searched', () => {
    expect(run('gallery').stdout).toMatch(/^Dinosaurs: brontosaurus t-rex /m)
    expect(run('gallery unicorn').stdout).toBe('Fantasy: unicorn\n')
  })

  it.each([
    ['generate --outline dinosuar', 'Did you mean brontosaurus'],
    ['generate --text 小明', 'No font here has 小, 明.'],
    ['generate --text Mia --outline cat', 'cannot be used with'],
    ['gallery qqq', 'nothing like “qqq”'],
  ])('%s is refused', (words, cause) => {
    expect(run(words)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) })
  })
})

describe('solve', () => {
  it('prints a line of JSON', () => {
    expect(run('solve - --json', TUTORIAL)).toEqual({
      status: 0,
      stderr: '',
      stdout:
        '{"grid":"blocks","shape":"square","rows":5,"cols":5,"start":[0,0],"end":[4,4],"steps":8,"route":[[0,0],[0,1],[1,1],[2,1],[2,2],[3,2],[4,2],[4,3],[4,4]]}\n',
    })
  })
  it('draws the route', () => expect(run('solve -', '2 0 1 0 3\n1 0 0 0 1').stdout).toBe('6 steps\nS*#*E\n#***#\n'))
  it('takes a solver and endpoints', () => {
    expect(json('solve - --json --solver depth-first --start 0,0 --end 0,2', '000\n000\n000')[0].steps).toBe(6)
  })
  it('exits with 1 where there is no route', () => {
    const { status, stdout } = run('solve - --json', '2 0 1\n0 1 0\n1 0 3')
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { steps: null, route: null }])
  })
  it('says when it is the method that failed', () => {
    expect(run('solve - --json --solver wall-follower', '2 0 0\n0 3 0\n0 0 0')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/wall/i),
    })
  })
  it('names the flag that settles a guess, and takes it', () => {
    const text = '2 0 7\n0 1 3'
    expect(run('solve -', text)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('--wall') })
    expect([run('solve - --guess', text).status, run('solve - --wall 1 --wall 7', text).status]).toEqual([0, 1])
  })
})

it('analyses', () => {
  const [analysis] = json('analyze - --json', TUTORIAL)
  expect(analysis).toMatchObject({
    steps: 8,
    solutions: 'one',
    unreachable: 0,
    loops: 0,
    level: 'easy',
    stars: 1,
    waste: 0,
  })
  expect(Object.keys(analysis)).toEqual(expect.arrayContaining(['deadEnds', 'decisions', 'score']))
  expect(analysis).not.toHaveProperty('route')
  expect(run('analyze -', TUTORIAL).stdout).toMatch(/^One solution · 8 steps · Easy/)
})

describe('generate', () => {
  it('repeats for a seed, and pipes into the other commands', () => {
    const words = 'generate --rows 4 --cols 6 --seed 5 --count 3'
    const { stdout, stderr } = run(words)
    expect([stdout, stderr.includes('\r')]).toEqual([run(words).stdout, false])
    expect(json('analyze - --json', stdout)).toMatchObject(
      Array(3).fill({ grid: 'walls', rows: 4, cols: 6, solutions: 'one' }),
    )
  })
  it('writes a circle as a document, and not as a matrix', () => {
    run('generate --shape circle --rings 5 --seed 1 -o round.maze')
    expect(json('solve round.maze --json')).toMatchObject([{ shape: 'circle', rows: 5 }])
    expect(run('convert round.maze --to matrix')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not a circle'),
    })
  })
  it('fills a mask', () => {
    writeFileSync(join(folder, 'disc.svg'), '<svg viewBox="0 0 12 12"><circle cx="6" cy="6" r="5"/></svg>')
    expect(run('generate --rows 9 --cols 9 --seed 1 --mask disc.svg').stdout.split('\n')[1]).toMatch(/^\|###\|/)
  })
  it('crops a mask, and refuses a crop with no figure in it or no mask', { tags: 'long' }, () => {
    writeFileSync(join(folder, 'left.svg'), '<svg viewBox="0 0 24 12"><circle cx="6" cy="6" r="5"/></svg>')
    const refusal = (line: string) => run(`generate --rows 9 --cols 9 ${line}`).stderr
    expect(
      refusal('--mask left.svg --crop 0,0,50,100 --difficulty any --threshold 60 --no-inner-lines -o left.maze'),
    ).toBe('')
    expect(refusal('--mask left.svg --crop 50,0,100,100')).toMatch(/left\.svg.*no figure/)
    expect(refusal('--mask left.svg --crop 50,0,20,100')).toContain('LEFT,TOP,RIGHT,BOTTOM')
    expect(refusal('--invert')).toContain('are for --mask')
  })
  it.skipIf(process.platform === 'win32')('is no crash when the pipe closes', () => {
    const line = `"${process.execPath}" "${COMMAND}" generate --rows 400 --cols 400 --seed 1 | head -c 4; echo " \${PIPESTATUS[0]}"`
    expect(spawnSync('bash', ['-c', line], { encoding: 'utf8' })).toMatchObject({ stdout: '+--- 0\n', stderr: '' })
  })
})

describe('convert', () => {
  beforeEach(() => writeFileSync(join(folder, 'in.txt'), TUTORIAL))

  it.each(['maze', 'txt', 'CSV', 'json', 'py', 'tmj', 'svg', 'png'])(
    'to .%s keeps the route',
    { tags: 'long' },
    (extension) => {
      expect(run(`convert in.txt -o öut.${extension}`)).toEqual({ status: 0, stdout: '', stderr: '' })
      expect(json(`solve öut.${extension} --json`)).toEqual(json('solve in.txt --json'))
    },
  )
  it('joins files into a document, and numbers the files of a format that holds one', () => {
    run('convert in.txt - -o both.maze', '2 3')
    run('convert both.maze -o level.tmj')
    expect(readdirSync(folder).sort()).toEqual([
      'both.maze',
      'in.txt',
      'level-01.tmj',
      'level-02.tmj',
      'mazewright-tiles.png',
    ])
  })
  it.skipIf(process.platform === 'win32')('replaces its input, under any name, only when told to', () => {
    symlinkSync('in.txt', join(folder, 'link.txt'))
    for (const name of ['in.txt', 'link.txt']) expect(run(`convert in.txt -o ${name}`).stderr).toContain('--force')
    expect(contents('in.txt')).toBe(TUTORIAL)
    run('convert in.txt -o in.txt --force')
    expect(contents('in.txt')).toMatch(/^S\.#\.\./)
  })
})

describe('files that are there already', () => {
  it.each(['-o book.maze', '-o BOOK.MAZE', '--to matrix -o book.maze', '--to maze -o book.json'])(
    'replaces the document in %s only when told to',
    (output) => {
      const name = output.split(' ').at(-1)!
      writeFileSync(join(folder, name), 'my work')
      expect(run(`generate ${output}`)).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') })
      expect(contents(name)).toBe('my work')
      expect(run(`generate ${output} --force`).status).toBe(0)
      expect(contents(name)).not.toBe('my work')
    },
  )
  it('fills an empty file, such as mktemp makes', () => {
    writeFileSync(join(folder, 'new.maze'), '')
    expect(run('generate -o new.maze').status).toBe(0)
  })
  it('makes a map again, and leaves its tiles alone', () => {
    for (const name of ['level.tmj', 'mazewright-tiles.png']) writeFileSync(join(folder, name), 'painted')
    expect(run('generate --seed 1 -o level.tmj')).toMatchObject({ status: 0, stderr: '' })
    expect([contents('level.tmj')[0], contents('mazewright-tiles.png')]).toEqual(['{', 'painted'])
  })
  it('names what is left of a longer series', () => {
    expect(run('generate --seed 1 --count 4 -o a.svg').stderr).toBe('')
    expect(run('generate --seed 1 --count 2 -o a.svg')).toMatchObject({
      status: 0,
      stderr: 'mazewright: “a-03.svg” and 1 more are left from an earlier export.\n',
    })
  })
  it.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'])(
    'stay whole and alone after %s',
    async (signal) => {
      writeFileSync(join(folder, 'a.txt'), 'old')
      // The signal comes when the new bytes are about to be written.
      const interrupt = `import fs from 'node:fs/promises'
      const { writeFile } = fs
      fs.writeFile = async (...args) => {
        process.kill(process.pid, '${signal}')
        await new Promise((resolve) => setTimeout(resolve, 100))
        return writeFile(...args)
      }`
      const args = [
        '--import',
        `data:text/javascript,${encodeURIComponent(interrupt)}`,
        COMMAND,
        'generate',
        '-o',
        'a.txt',
      ]
      expect(await once(spawn(process.execPath, args, { cwd: folder }), 'exit')).toEqual([null, signal])
      expect([readdirSync(folder), contents('a.txt')]).toEqual([['a.txt'], 'old'])
    },
  )
})

it.each([
  ['the command', `"${process.execPath}" "${COMMAND}" --version`],
  ['npm start', 'npm start --silent'],
])('%s tells an older Node what it needs, in one line', (_, line) => {
  const NODE_OPTIONS = `--import=data:text/javascript,Object.defineProperty(process.versions,'node',{value:'24.1.0'})`
  expect(spawnSync(line, { shell: true, encoding: 'utf8', env: { ...process.env, NODE_OPTIONS } })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: `Mazewright needs Node.js ${engines.node.replace('>=', '')} or newer, and this is 24.1.0. Get it from https://nodejs.org.\n`,
  })
})

it.each([
  ['solve missing.txt', 'missing.txt'],
  ['solve -', 'standard input: Line 2 has 2 cells', '2 0 1\n1 0\n0 0 3'],
  ['solve -', 'Pass --start ROW,COL and --end ROW,COL', '0 0\n0 0'],
  ['solve - --start 0,1', 'not on the floor', '0 1 0\n0 0 3'],
  ['solve - --start one', 'ROW,COL'],
  ['solve - --solver magic', 'a-star'],
  ['solve - --from movingai', 'Moving AI', '2 3'],
  ['solve', 'missing required argument'],
  ['slove maze.txt', 'neither a file nor a command'],
  ['generate --row 4', 'unknown option'],
  ['generate --rows 1.5', 'whole number'],
  ['generate --rows 20000 --cols 20000', 'limit'],
  ['generate --difficulty easy..silly', 'easy..hard'],
  ['generate -o maze.docx', '--to FORMAT'],
  ['generate -o nowhere/maze.txt', 'maze.txt'],
  ['generate --paper huge -o a.pdf', 'paper'],
])('%s exits with 2 and one line that says “%s”', (words, cause, input = '') => {
  const { status, stdout, stderr } = run(words, input)
  expect({ status, stdout, lines: stderr.split('\n').length - 1 }).toEqual({ status: 2, stdout: '', lines: 1 })
  expect(stderr).toContain(cause)
  expect(readdirSync(folder)).toEqual([])
})

describe.skipIf(!existsSync(SHARED))('real files', () => {
  const entries = existsSync(SHARED) ? JSON.parse(readFileSync(join(SHARED, 'expected.json'), 'utf8')) : []
  it.each(entries)('$file', ({ file, grid, rows, cols, start, ends, steps, invert, queries = [] }) => {
    const words = ['solve', join(SHARED, file), '--json', ...(invert ? ['--invert'] : [])]
    if (start) {
      const { status, stdout, stderr } = run(words)
      expect([status, stderr]).toEqual([steps === null ? 1 : 0, ''])
      expect(JSON.parse(stdout)).toMatchObject({ grid, rows, cols, start, steps })
      expect(ends).toContainEqual(JSON.parse(stdout).end)
    }
    for (const query of queries) {
      expect(json([...words, '--start', query.start.join(), '--end', query.end.join()])).toMatchObject([
        { grid, rows, cols, ...query },
      ])
    }
  })
})

it('sizes a picture by --width and --dpi, and leaves its background out', () => {
  const picture = (flags) => {
    expect(run(`generate --rows 4 --seed 1 ${flags} -o a.png`)).toMatchObject({ status: 0, stderr: '' })
    return decode(readFileSync(join(folder, 'a.png')))
  }
  const clear = picture('--width 300 --transparent')
  expect([clear.width, clear.channels % 2, clear.data[clear.channels - 1]]).toEqual([300, 0, 0])
  expect(picture('--dpi 50').width).toBe(Math.round((180 / 25.4) * 50))
  expect(run('generate --width 300 -o a.pdf')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--width is for a picture'),
  })
  expect(run('generate --width 20 -o a.png').stderr).toMatch(/must be at least \d+ pixels wide/)
})

it.each(['--paper 6x9', '--style tubes'])(
  'gives a drawing cells that a pencil can follow with %s',
  { tags: 'long' },
  (flags) => {
    expect(run(`generate --outline whale --difficulty hard --seed 1 ${flags} -o a.pdf`)).toMatchObject({
      status: 0,
      stderr: '',
    })
  },
)
