import { describe, expect, it, vi } from 'vitest'
import { countSides } from '@shared/maze/cell'
import { blankMaze, copyMaze } from '@shared/maze/maze'
import { History } from '../../../renderer/stores/history'
import { blocksFrom } from '../../support/mazes'
import { at, holdJobs, host, openWindow } from './window'

const field = () => blocksFrom('2000/0000/0003')

async function click(editor, x, y) {
  editor.press(at(x, y))
  await editor.release()
}

describe('saving', () => {
  it('marks only the state that was written, in a title being typed too', async () => {
    const { doc, file } = await openWindow(field())
    doc.setTitle('A')
    host.answers.saveDocument = () => {
      doc.setTitle('AB')
      return { id: 0, name: 'a.maze' }
    }
    await file.save()
    expect(file.state).toMatchObject({ name: 'a', isModified: true })
  })

  it('leaves the document modified when it fails or is cancelled', async () => {
    const { doc, file } = await openWindow(field())
    doc.setTitle('A')
    host.answers.saveDocument = () => Promise.reject(new Error('full'))
    await expect(file.save()).rejects.toThrow('full')
    Object.assign(host.answers, { saveDocument: () => null, askToSave: () => 'save' })
    await file.create(blocksFrom('23'))
    expect([doc.isModified, doc.maze.title]).toEqual([true, 'A'])
  })

  it('takes in a stroke that is under way', async () => {
    const { doc, editor, file } = await openWindow(field())
    host.answers.saveDocument = () => ({ id: 0, name: 'a.maze' })
    editor.press(at(1.5, 1.5))
    await file.save()
    editor.drag([at(2.5, 1.5)])
    expect([doc.isModified, doc.maze]).toEqual([false, blocksFrom('2000/0100/0003')])
  })
})

describe('jobs', () => {
  it('lose to an edit that was made meanwhile', async () => {
    const { doc, editor } = await openWindow(field())
    const { fillWalls } = await import('../../../renderer/commands/reshape')
    const release = holdJobs()
    const filling = fillWalls.run()
    await click(editor, 1.5, 1.5)
    release()
    expect([await filling, doc.maze]).toEqual([false, blocksFrom('2000/0100/0003')])
  })

  it('answer only the newest of many edits, and show no route in between', async () => {
    const { editor } = await openWindow(field())
    const solution = (await import('../../../renderer/stores/solution')).useSolution()
    const release = holdJobs()
    solution.show()
    await vi.waitUntil(() => host.jobs.length > 0, 60_000)
    for (const x of [0.5, 1.5, 2.5, 3.5]) await click(editor, x, 1.5)
    expect(solution.answer).toBeNull()
    release()
    await vi.waitUntil(() => solution.answer, 60_000)
    expect([solution.answer!.outcome, host.jobs]).toEqual(['no-route', ['solve', 'solve']])
  })
})

describe('a figure too long to paint at each move', () => {
  async function dragOne() {
    const window = await openWindow(blankMaze({ shape: 'square', rows: 400, cols: 400 }, 'walls'))
    window.editor.choose((await import('../../../renderer/tools/rectangle')).rectangle)
    window.editor.press(at(10, 10))
    window.editor.drag([at(20, 20)])
    window.editor.drag([at(310, 210)])
    const wallsAdded = () => window.doc.maze.cells.reduce((sum, byte) => sum + 4 - countSides(byte), -1600) / 2
    return { ...window, wallsAdded }
  }

  it('is a guide until it is let go, and then one undo step', async () => {
    const { doc, editor, wallsAdded } = await dragOne()
    expect([editor.guide.length, wallsAdded()]).toEqual([5, 0])
    await editor.release()
    expect([editor.guide, wallsAdded()]).toEqual([[], 1000])
    doc.undo()
    expect([wallsAdded(), doc.canUndo]).toEqual([0, false])
  })

  it('leaves no trace when it is dropped', async () => {
    const { doc, editor, wallsAdded } = await dragOne()
    editor.cancel()
    expect([editor.guide, wallsAdded(), doc.isModified]).toEqual([[], 0, false])
  })
})

describe('the history', () => {
  it('keeps of a stroke on four million cells only the cells that it changed', async () => {
    const { doc, editor } = await openWindow(blankMaze({ shape: 'square', rows: 2000, cols: 2000 }, 'blocks'))
    const add = vi.spyOn(History.prototype, 'add')
    await click(editor, 10.5, 10.5)
    const changed = copyMaze(doc.maze)
    changed.start += 1
    doc.replaceMaze(changed)
    expect(add.mock.calls.map(([step]) => step.bytes)).toEqual([25, 0])
  })

  it('undoes and redoes several changes as one', async () => {
    const { doc } = await openWindow(field())
    doc.setTitle('Before')
    doc.inOneStep(() => {
      doc.addMazes([blocksFrom('23')])
      doc.addMazes([blocksFrom('32')])
      doc.setLayout('landscape', { ...doc.layout, landscape: true })
    })
    doc.undo()
    expect([doc.mazes.length, doc.maze.title, doc.layout.landscape]).toEqual([1, 'Before', false])
    doc.redo()
    expect([doc.mazes.length, doc.layout.landscape]).toEqual([3, true])
  })

  it('forgets its oldest steps, and then never passes for saved', () => {
    const history = new History()
    let swaps = 0
    for (let step = 0; step < 1001; step++) history.add({ bytes: 0, swap: () => swaps++ })
    while (history.canUndo) history.undo()
    expect([swaps, history.state === history.savedState]).toEqual([1000, false])
  })
})
