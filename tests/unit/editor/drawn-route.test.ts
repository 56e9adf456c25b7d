import { expect, it } from 'vitest'
import { encodeMazeFile } from '@shared/formats/maze-file'
import { blankMaze } from '@shared/maze/maze'
import { open } from '../formats/support'
import { at, openWindow } from './window'

async function drawRoute() {
  const window = await openWindow(blankMaze({ shape: 'square', rows: 5, cols: 5 }, 'walls'))
  window.editor.choose((await import('../../../renderer/tools/route')).route)
  for (const [from, to] of [
    [at(0.5, 0.5), at(2.5, 0.5)],
    [at(2.5, 0.5), at(2.5, 2.5)],
  ]) {
    window.editor.press(from)
    window.editor.drag([to])
    await window.editor.release()
  }
  const { COMMANDS } = await import('../../../renderer/commands/menus')
  const draft = (await import('../../../renderer/stores/draft-route')).useDraftRoute()
  return { ...window, draft, run: (id) => COMMANDS.find((command) => command.id === id)!.run() }
}
const ROUTE = [0, 1, 2, 7, 12]

it('outlives Escape and a change of tool, and is unsaved work', async () => {
  const { doc, draft, run } = await drawRoute()
  for (const id of ['edit.cancel', 'edit.cancel', 'tool.wall']) await run(id)
  expect([draft.cells, doc.isModified]).toEqual([ROUTE, true])
})

it('is saved with its maze', async () => {
  const { doc } = await drawRoute()
  expect((await open(encodeMazeFile(doc.snapshot().document))).mazes[0].draft!.join(' ')).toBe('0,0 0,1 0,2 1,2 2,2')
})

it('is undone and redone a stroke at a time, and a dropped stroke leaves no trace', async () => {
  const { doc, editor, draft } = await drawRoute()
  editor.press(at(4.5, 4.5))
  editor.cancel()
  doc.undo()
  expect(draft.cells).toEqual([0, 1, 2])
  doc.redo()
  expect([draft.cells, doc.canRedo]).toEqual([ROUTE, false])
})

it.each(['maze.grow', 'maze.discardRoute'])('comes back when %s is undone', async (id) => {
  const { doc, draft, run } = await drawRoute()
  await run(id)
  expect(draft.cells).toEqual([])
  doc.undo()
  expect(draft.cells).toEqual(ROUTE)
})
