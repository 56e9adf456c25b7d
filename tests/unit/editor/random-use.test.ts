import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, it, vi } from 'vitest'
import { InputError } from '@shared/input-error'
import { SHAPES } from '@shared/maze/grid'
import { gridOf } from '@shared/maze/grid-of'
import { blankMaze, copyMaze } from '@shared/maze/maze'
import { Rng } from '@shared/maze/rng'
import { brokenRule } from '@shared/maze/rules'
import { host, openWindow } from './window'

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')

/** A user who does anything, at random: every tool, and every command that needs no dialog. */
async function randomUser(seed: number) {
  const rng = new Rng(seed)
  // The window draws its seeds from here. Not a spy, which would keep every call.
  vi.stubGlobal('Math', Object.assign(Object.create(Math), { random: () => rng.fraction() }))
  const pick = (list) => list[rng.below(list.length)]
  const blank = (shape, style = 'walls') => blankMaze({ shape, rows: shape === 'circle' ? 4 : 7, cols: 9 }, style)
  const { doc, editor } = await openWindow(blank('square', 'blocks'), ...SHAPES.map((shape) => blank(shape)))
  const { COMMANDS } = await import('../../../renderer/commands/menus')
  const { copy, cut, paste } = await import('../../../renderer/commands/clipboard')
  const { useNotices } = await import('../../../renderer/stores/notices')
  const { useMazeJobs } = await import('../../../renderer/stores/maze-jobs')
  const commands = COMMANDS.filter(({ id, label }) => !label.endsWith('…') && !/^file|help|Picture|watch/.test(id))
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
    ...Array(8).fill(() => {
      const command = pick(commands)
      if (command.id === 'strip.duplicate' && doc.mazes.length > 8) return undefined
      return command.isEnabled?.() === false || command.run()
    }),
    () => pick([copy, cut, () => doc.mazes.length < 9 && paste(host.answers.clipboard ?? '2 0 3')])(),
    () => {
      const change = {
        kind: 'resize',
        rows: 2 + rng.below(8),
        cols: 2 + rng.below(8),
        anchor: { x: pick([0, 0.5, 1]), y: pick([0, 0.5, 1]) },
      }
      return useMazeJobs().apply('Resizing', 'reshape', { maze: doc.maze, change })
    },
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
  return { doc, editor, act }
}

it('keeps the rules through 10,000 random commands, with memory that stays level', async () => {
  const { act } = await randomUser(Number(process.env.PROPERTY_SEED ?? 1))
  const memory = []
  for (let done = 1; done <= 10_000; done++) {
    await act()
    if (done % 5000) continue
    collectGarbage()
    memory.push(process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers)
  }
  expect(memory[1] - memory[0]).toBeLessThan(4_000_000)
}, 600_000)

it.each([2, 3, 4])('undoes any run of commands to the same bytes, and redoes it again (seed %i)', async (seed) => {
  const { doc, editor, act } = await randomUser(seed)
  const first = doc.mazes.map(copyMaze)
  for (let done = 0; done < 400; done++) await act()
  await editor.release()
  while (doc.canRedo) doc.redo()
  const last = doc.mazes.map(copyMaze)
  expect(last).not.toEqual(first)
  while (doc.canUndo) doc.undo()
  expect([doc.mazes, doc.isModified]).toEqual([first, false])
  while (doc.canRedo) doc.redo()
  expect(doc.mazes).toEqual(last)
})
