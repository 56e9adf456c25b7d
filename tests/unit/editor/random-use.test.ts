import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, it, vi } from 'vitest'
import { analyze } from '@shared/analyze/analyze'
import { InputError } from '@shared/base/input-error'
import { Rng } from '@shared/base/rng'
import { OUTSIDE } from '@shared/maze/cell'
import { gridOf } from '@shared/maze/grid-of'
import { copyMaze } from '@shared/maze/maze'
import { brokenRule } from '@shared/maze/rules'
import { SHAPES } from '@shared/maze/shapes/list'
import { Typesetter } from '@shared/pages/text'
import { REPAIRS } from '@shared/repair/kinds'
import { blank as blankOf } from '@shared/reshape/blank'
import { qualitiesLost } from '../../support/brute-force'
import { BADGE } from '../../support/mazes'
import { makeMany } from '../generate/make'
import { changedOutside, inverseOf, selectIn, take, TURNS } from './selecting'
import { host, openWindow } from './window'

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')

const groundOf = (maze) => ({ ...maze, cells: maze.cells.map((byte) => +(byte === OUTSIDE)), recipe: null })

vi.doMock('../../../renderer/output/screen-text', () => ({ screenTypesetter: () => new Typesetter(() => 1) }))

/** A user who does anything, at random: every tool and every command, with any answer to its dialog. */
const inFigure = { outline: { kind: 'figure', figure: BADGE }, rows: 9, level: 'any' }

async function randomUser(seed: number) {
  const rng = new Rng(seed)
  // The window draws its seeds from here. Not a spy, which would keep every call.
  vi.stubGlobal('Math', Object.assign(Object.create(Math), { random: () => rng.fraction() }))
  const pick = (list) => list[rng.below(list.length)]
  const blank = (shape, style = 'walls') =>
    blankOf({ size: { shape, rows: shape === 'circle' ? 4 : 7, cols: 9 }, style })
  const window = await openWindow(
    blank('square', 'blocks'),
    ...SHAPES.map((shape) => blank(shape)),
    ...makeMany(inFigure),
  )
  const { doc, editor } = window
  const { COMMANDS } = await import('../../../renderer/commands/menus')
  const { copy, cut, paste } = await import('../../../renderer/commands/clipboard')
  const { useNotices } = await import('../../../renderer/stores/notices')
  const side = () => 2 + rng.below(8)
  const answers = {
    newMaze: () => blank(pick(SHAPES)),
    resize: () => ({
      kind: 'resize',
      rows: side(),
      cols: side(),
      anchor: { x: pick([0, 0.5, 1]), y: pick([0, 0.5, 1]) },
    }),
    generate() {
      const kind = pick([
        { style: 'blocks' },
        inFigure,
        { ...inFigure, shape: 'hex' },
        { weave: 60 },
        { loops: 30 },
        ...SHAPES.map((shape) => ({ shape })),
      ])
      const settings = { rows: 5, ...kind, seed: rng.below(1000), count: pick([1, 1, 2]), level: 'any' }
      return { mazes: makeMany(settings), notes: [], settings, adds: doc.mazes.length < 8 && rng.below(2) === 0 }
    },
  }
  const dialogs = (await import('../../../renderer/stores/dialogs')).useDialogs()
  dialogs.show = async (name) => answers[name]?.()
  // The user backs out of New and Open, which would end the history.
  Object.assign(host.answers, { askToSave: () => 'cancel', chooseFile: () => null, saveDocument: () => null })

  const used = new Set()
  async function run(command) {
    const before = copyMaze(doc.maze)
    const isAdding = /strip.(add|duplicate)/.test(command.id) && doc.mazes.length > 8
    if (isAdding || (command.id === 'file.new' && !doc.isModified)) return
    // A repair is offered once the verdict is in, which this user does not wait for.
    const repair = REPAIRS.find(({ kind }) => command.id === `repair.${kind}`)
    if (repair ? !repair.applies(analyze({ maze: before })) : command.isEnabled?.() === false) return
    await command.run()
    used.add(command.id)
    if (repair && before.start >= 0) expect(qualitiesLost(before, doc.maze)).toEqual([])
    if (command.id === 'maze.rollAgain' && before.recipe.endpoints !== 'farthest')
      expect(groundOf(doc.maze)).toEqual(groundOf(before))
    if (/^(tool|repair|view|solve)\.|cancel|selectAll|rollAgain/.test(command.id))
      expect(doc.maze.draft).toEqual(before.draft)
  }

  async function shuffleSelection() {
    const { shape, rows, cols } = doc.maze
    if (shape !== 'square' || rows < 2) return
    const [row, col] = [1 + rng.below(rows - 1), rng.below(cols)]
    const rect = { row, col, rows: 1 + rng.below(rows - row), cols: 1 + rng.below(cols - col) }
    const selection = await selectIn(window, rect)
    const before = copyMaze(doc.maze)
    const steps = Array.from({ length: 3 }, () => (rng.below(2) ? pick(TURNS) : [rng.below(5) - 2, rng.below(5) - 2]))
    for (const step of [...steps, ...inverseOf(steps)]) {
      await take(window, step)
      expect(changedOutside(before, doc.maze, [rect, selection.rect])).toEqual([])
    }
    expect(doc.maze).toEqual(before)
  }

  const pointer = () => {
    const { width, height } = gridOf(doc.maze).geometry
    const [x, y] = [width, height].map((extent) => rng.fraction() * (extent + 2) - 1)
    return { x, y, isReversed: rng.below(4) === 0, isStraight: rng.below(6) === 0 }
  }
  const actions = [
    ...Array(5).fill(async () => {
      editor.hovering = pointer()
      void editor.preview
      editor.press(pointer())
      for (let moves = rng.below(4); moves > 0; moves--) editor.drag([pointer()])
      // Now and then the stroke is still under way when the next thing happens.
      if (rng.below(10) > 0) await editor.release()
    }),
    ...Array(9).fill(async () => {
      const command = pick(COMMANDS)
      // What a stroke under way adds is not the command's doing.
      if (!/^edit\./.test(command.id) || command.id === 'edit.selectAll') doc.settle()
      await run(command)
    }),
    () => pick([copy, cut, () => doc.mazes.length < 9 && paste(host.answers.clipboard ?? '2 0 3')])(),
    () => rng.below(4) === 0 && shuffleSelection(),
  ]
  async function act() {
    try {
      await pick(actions)()
    } catch (error) {
      if (!(error instanceof InputError)) throw error
    }
    expect(useNotices().notice?.text ?? '').not.toContain('Something went wrong')
    expect(brokenRule(doc.maze)).toBeNull()
  }
  return { doc, editor, act, unused: () => COMMANDS.map(({ id }) => id).filter((id) => !used.has(id)) }
}

it(
  'keeps the rules through 10,000 random commands, with memory that stays level',
  { tags: 'long', timeout: 600_000 },
  async () => {
    const { act, unused } = await randomUser(Number(process.env.PROPERTY_SEED ?? 1))
    const memory = []
    for (let done = 1; done <= 10_000; done++) {
      await act()
      if (done % 5000) continue
      collectGarbage()
      memory.push(process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers)
    }
    expect(memory[1] - memory[0]).toBeLessThan(4_000_000)
    // These need a picture under the canvas, which only the window's own tests can choose.
    expect(unused()).toEqual(['tracing.show', 'tracing.remove'])
  },
)

it.each([2, 3, 4])(
  'undoes any run of commands to the same bytes, and redoes it again (seed %i)',
  { tags: 'long' },
  async (seed) => {
    const { doc, editor, act } = await randomUser(seed)
    const first = doc.mazes.map(copyMaze)
    const { layout } = doc
    for (let done = 0; done < 400; done++) await act()
    await editor.release()
    while (doc.canRedo) doc.redo()
    const last = doc.mazes.map(copyMaze)
    expect(last).not.toEqual(first)
    while (doc.canUndo) doc.undo()
    expect([doc.mazes, doc.layout, doc.isModified]).toEqual([first, layout, false])
    while (doc.canRedo) doc.redo()
    expect(doc.mazes).toEqual(last)
  },
)
