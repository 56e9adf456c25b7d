import { Eraser, Redo2, Undo2 } from '@lucide/vue'
import { NO_CELL } from '@shared/maze/cell'
import { wholeBox } from '@shared/maze/geometry'
import { gridOf } from '@shared/maze/grid-of'
import { useDocument } from '../stores/document'
import { useSelection } from '../stores/selection'
import { useEditor } from '../tools/editor'
import { select } from '../tools/select'
import type { Command } from './command'

export const undo: Command = {
  id: 'edit.undo',
  label: 'Undo',
  shortcut: 'CmdOrCtrl+Z',
  icon: Undo2,
  isEnabled: () => useEditor().isStroking || useDocument().canUndo,
  run() {
    if (useEditor().isStroking) useEditor().cancel()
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
  run: () => useSelection().remove(),
}

/** Backs out of one thing a press: the stroke, then the selection, then the cursor. */
export const cancel: Command = {
  id: 'edit.cancel',
  label: 'Drop Stroke or Selection',
  shortcut: 'Escape',
  run() {
    const editor = useEditor()
    if (editor.isStroking) editor.cancel()
    else if (useSelection().box) useSelection().select(null)
    else editor.cursor = NO_CELL
  },
}
