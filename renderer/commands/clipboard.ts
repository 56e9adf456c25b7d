import type { FormatName } from '@shared/formats/formats'
import { refusalOf } from '@shared/formats/refusal'
import { NO_CELL } from '@shared/maze/cell'
import { gridOf } from '@shared/maze/grid-of'
import { copyMaze, type Maze } from '@shared/maze/maze'
import { isSquare } from '@shared/maze/shapes/list'
import { floatingAt } from '@shared/reshape/floating'
import type { Piece } from '@shared/reshape/selection'
import { ask } from '../host/host'
import { useDocument } from '../stores/document'
import { useFile } from '../stores/file'
import { useNotices } from '../stores/notices'
import { useSelection } from '../stores/selection'
import { useTasks } from '../stores/tasks'
import { useEditor } from '../tools/editor'
import { select } from '../tools/select'
import type { Command } from './command'
import { deleteSelection } from './edit'

/** What was last copied. The clipboard holds only its text, which cannot say that it was a part, or had thin walls. */
let copied: { text: string; maze: Piece; isPart: boolean } | null = null

/** Windows changes line ends on the way through its clipboard. */
const normalised = (text: string): string => text.replaceAll('\r', '')

async function copyAs(format: FormatName, maze: Maze, isPart: boolean): Promise<boolean> {
  const files = await useTasks().run('Copying…', 'write', { format, mazes: [maze], layout: useDocument().layout })
  if (!files) return false
  const text = new TextDecoder().decode(files[0].bytes)
  await ask('copyText', text)
  copied = { text: normalised(text), maze, isPart }
  return true
}

/** The selection, or else the whole maze: as a matrix where that can hold it. */
export async function copy(): Promise<boolean> {
  const { maze } = useDocument()
  const { rect } = useSelection()
  const part = rect
    ? await useTasks().run('Copying…', 'reshape', { maze, change: { kind: 'copy-rect', rect } })
    : copyMaze(maze)
  if (!part) return false
  const format = refusalOf('matrix', [part]) ? 'maze' : 'matrix'
  const isCopied = await copyAs(format, part, rect !== null)
  if (isCopied && !rect) useNotices().tell(format === 'matrix' ? 'Copied the maze as a matrix.' : 'Copied the maze.')
  return isCopied
}

export async function cut(): Promise<void> {
  const { version } = useDocument()
  const { box } = useSelection()
  const isCopied = await copy()
  if (isCopied && useDocument().version === version && useSelection().box === box) await deleteSelection.run()
}

export async function paste(content: File | string): Promise<void> {
  const doc = useDocument()
  const ours = typeof content === 'string' && normalised(content) === copied?.text ? copied : null
  if (!ours) return useFile().paste(content)
  const fits = ours.isPart && isSquare(doc.maze) && doc.maze.style === ours.maze.style
  if (fits) return pastePart(ours.maze)
  const maze: Piece = copyMaze(ours.maze)
  delete maze.uncut
  doc.addMazes([maze])
}

/** At the cursor or the pointer, or else on the selection. It floats, so it can be dragged into place. */
function pastePart(piece: Piece): Promise<void> {
  const [doc, editor, selection] = [useDocument(), useEditor(), useSelection()]
  const cell = editor.pointedCell
  const [row, col] =
    cell === NO_CELL ? [selection.rect?.row ?? 0, selection.rect?.col ?? 0] : gridOf(doc.maze).positionOf(cell)
  editor.choose(select)
  const floating = floatingAt({ row, col, rows: piece.rows, cols: piece.cols }, piece)
  return selection.place(null, { ground: copyMaze(doc.maze), floating })
}

const FORMAT_LABELS = { matrix: 'Matrix', python: 'Python List', json: 'JSON' } as const

export const COPY_AS: Command[] = Object.entries(FORMAT_LABELS).map(([format, label]) => ({
  id: `edit.copy.${format}`,
  label: `Copy as ${label}`,
  async run() {
    if (await copyAs(format as FormatName, copyMaze(useDocument().maze), false)) useNotices().tell('Copied.')
  },
}))
