import { Eraser, Redo2, Undo2 } from '@lucide/vue'
import { NO_CELL } from '@shared/maze/cell'
import { wholeBox } from '@shared/maze/geometry'
import { gridOf } from '@shared/maze/grid-of'
import { useDocument } from '../stores/document'
import { useDraftRoute } from '../stores/draft-route'
import { useEditor } from '../stores/editor'
import { useSelection } from '../stores/selection'
import { select } from '../tools/select'
import type { Command } from './command'
import { reshape } from './reshape'

const hasDraft = (): boolean => useDraftRoute().cells.length > 0

export const undo: Command = {
  id: 'edit.undo',
  label: 'Undo',
  shortcut: 'CmdOrCtrl+Z',
  icon: Undo2,
  isEnabled: () => hasDraft() || useDocument().canUndo,
  run() {
    if (useEditor().isStroking) useEditor().cancel()
    else if (hasDraft()) useDraftRoute().undoStroke()
    else useDocument().undo()
  },
}

export const redo: Command = {
  id: 'edit.redo',
  label: 'Redo',
  shortcut: 'CmdOrCtrl+Shift+Z',
  otherShortcut: 'CmdOrCtrl+Y',
  icon: Redo2,
  isEnabled: () => useDocument().canRedo,
  run: () => useDocument().redo(),
}

export const selectAll: Command = {
  id: 'edit.selectAll',
  label: 'Select All',
  shortcut: 'CmdOrCtrl+A',
  run() {
    useEditor().choose(select)
    useSelection().select(wholeBox(gridOf(useDocument().maze).geometry))
  },
}

export const deleteSelection: Command = {
  id: 'edit.delete',
  label: 'Clear Selection',
  shortcut: 'Delete',
  icon: Eraser,
  isEnabled: () => useSelection().rect !== null,
  run() {
    const { rect } = useSelection()
    return rect && reshape({ kind: 'clear-rect', rect })
  },
}

/** Backs out of one thing a press: the stroke, then what the tool holds, then the cursor. */
export const cancel: Command = {
  id: 'edit.cancel',
  label: 'Drop Stroke or Selection',
  shortcut: 'Escape',
  run() {
    const editor = useEditor()
    if (editor.isStroking) editor.cancel()
    else if (hasDraft() || useSelection().box) editor.tool.putDown?.()
    else editor.cursor = NO_CELL
  },
}
